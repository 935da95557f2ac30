package dev.tenure.archunit.internal.program;

import dev.tenure.archunit.internal.program.Site.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The code that can run from given roots. A virtual call goes to the classes that this code
 * constructs, and a lambda counts as run where it is written.
 */
public final class Reach {
  /** What a virtual call may run on an object that was constructed elsewhere. */
  public enum Foreign {
    /** Nothing: the roots are the whole program. Static initialisers count too. */
    NONE,
    /** The method, if the program has only one that fits. */
    CERTAIN,
    /** Every method that fits. */
    POSSIBLE
  }

  private final Program program;
  private final Callbacks callbacks;
  private final Foreign foreign;
  private final Predicate<Routine> barrier;
  private final Map<Routine, Optional<Routine>> cameFrom = new LinkedHashMap<>();
  private final Deque<Routine> work = new ArrayDeque<>();
  private final Set<String> initialised = new HashSet<>();
  private final Set<String> instantiated = new HashSet<>();
  private final Map<String, List<String>> instancesBySupertype = new HashMap<>();
  private final Map<String, Map<String, Site>> callsByOwner = new HashMap<>();

  /** An empty reach that never enters a routine which {@code barrier} accepts, roots aside. */
  public Reach(Program program, Callbacks callbacks, Foreign foreign, Predicate<Routine> barrier) {
    this.program = program;
    this.callbacks = callbacks;
    this.foreign = foreign;
    this.barrier = barrier;
  }

  /** Adds a root and all that follows from it. */
  public void run(Routine root) {
    if (cameFrom.putIfAbsent(root, Optional.empty()) == null) {
      work.add(root);
    }
    drain();
  }

  /** Says that objects of a class exist, so that calls may go to them. */
  public void assume(String type) {
    addInstance(type);
    drain();
  }

  /** Says that a class is constructed by means that show no {@code new}. */
  public void construct(ClassCode code, @Nullable Routine from) {
    instantiate(code.name(), from);
    for (Routine routine : code.routines()) {
      if (routine.isConstructor() || (routine.isStatic() && routine.name().equals("provider"))) {
        offer(routine, from);
      }
    }
    drain();
  }

  public Set<Routine> routines() {
    return cameFrom.keySet();
  }

  public boolean contains(Routine routine) {
    return cameFrom.containsKey(routine);
  }

  public boolean instantiates(String type) {
    return instantiated.contains(type);
  }

  /** How a routine is reached: {@code Main.main() -> Level.load() -> Sprites.upload()}. */
  public String chain(Routine end) {
    Deque<String> names = new ArrayDeque<>();
    Optional<Routine> at = Optional.of(end);
    while (at.isPresent()) {
      String name = at.get().shortName();
      if (!name.equals(names.peekFirst())) {
        names.addFirst(name);
      }
      at = cameFrom.getOrDefault(at.get(), Optional.empty());
    }
    return String.join(" -> ", names);
  }

  private void offer(@Nullable Routine routine, @Nullable Routine from) {
    if (routine != null && !cameFrom.containsKey(routine) && !barrier.test(routine)) {
      cameFrom.put(routine, Optional.ofNullable(from));
      work.add(routine);
    }
  }

  private void drain() {
    while (!work.isEmpty()) {
      Routine routine = work.remove();
      initialise(routine.owner(), routine);
      for (Site site : routine.sites()) {
        if (site.constructs()) {
          instantiate(site.owner(), routine);
        }
        if (site.invokes()) {
          call(site);
        } else if (site.isStatic() && (site.kind() == Kind.READ || site.kind() == Kind.WRITE)) {
          initialise(site.owner(), routine);
        }
      }
    }
  }

  private void call(Site site) {
    Routine from = site.routine();
    if (!site.isVirtual()) {
      offer(program.resolve(site.owner(), site), from);
      return;
    }
    Routine declared = program.resolve(site.owner(), site);
    if (declared != null && declared.isPrivate()) {
      offer(declared, from);
      return;
    }
    if (takesForeignTargets(site)) {
      program.targets(site).forEach(target -> offer(target, from));
    }
    Map<String, Site> calls =
        callsByOwner.computeIfAbsent(site.owner(), k -> new LinkedHashMap<>());
    if (calls.putIfAbsent(site.signature(), site) != null) {
      return;
    }
    if (declared != null && isNeverConstructed(site.owner())) {
      offer(declared, from);
    }
    for (String type : instancesBySupertype.getOrDefault(site.owner(), List.of())) {
      offer(program.resolve(type, site), from);
    }
  }

  private boolean takesForeignTargets(Site call) {
    return switch (foreign) {
      case NONE -> false;
      case CERTAIN -> program.contains(call.owner()) && program.targets(call).size() == 1;
      // A base class that calls its own hook means this object's, not those of its siblings.
      case POSSIBLE -> !(instancesBySupertype.containsKey(call.owner()) && call.isOnThis());
    };
  }

  /** No {@code new} makes it, yet it is called: a lambda, a proxy or an injector supplies it. */
  private boolean isNeverConstructed(String type) {
    return program.concreteSubtypes(type).stream()
        .allMatch(code -> program.constructions(code.name()).isEmpty());
  }

  private void instantiate(String type, @Nullable Routine from) {
    initialise(type, from);
    if (addInstance(type)) {
      callbacks.of(type).forEach(routine -> offer(routine, from));
    }
  }

  private boolean addInstance(String type) {
    if (!instantiated.add(type) || !program.contains(type)) {
      return false;
    }
    for (String supertype : program.types().hierarchy(type)) {
      instancesBySupertype.computeIfAbsent(supertype, unused -> new ArrayList<>()).add(type);
      for (Site call : callsByOwner.getOrDefault(supertype, Map.of()).values()) {
        offer(program.resolve(type, call), call.routine());
      }
    }
    return true;
  }

  private void initialise(String type, @Nullable Routine from) {
    if (foreign == Foreign.NONE && initialised.add(type)) {
      for (String name : program.types().hierarchy(type)) {
        offer(program.resolve(name, "<clinit>()V"), from);
      }
    }
  }
}
