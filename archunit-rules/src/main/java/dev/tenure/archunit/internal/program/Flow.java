package dev.tenure.archunit.internal.program;

import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Use.Calls;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Everywhere an object may go, through calls, results, fields, arrays, collections and lambdas.
 *
 * <p>It errs towards too much. A container or a supplier counts as what it holds, and all objects
 * share a field. So "it never arrives there" can be trusted, unless the trail was {@link #lost}.
 */
public final class Flow {
  private static final int BUDGET = 2_000;
  private static final int MAX_CALL_DEPTH = 5;

  /** Methods that copy their first operand's elements into another operand. */
  private static final Map<String, Integer> COPIES_INTO =
      Map.of("arraycopy", 2, "toArray", 1, "drainTo", 1);

  private record Step(Site value, @Nullable Calls calls) {}

  private final Program program;
  private final String type;
  private final Holders holders;
  private final Predicate<String> harmless;
  private final Set<Step> seen = new HashSet<>();
  private final Set<Site> filled = new HashSet<>();
  private final Set<String> fields = new HashSet<>();
  private final Deque<Step> work = new ArrayDeque<>();
  private final Set<Use> uses = new LinkedHashSet<>();
  private int stepsBack;
  private boolean lost;

  /**
   * Follows objects of one type from the given sites.
   *
   * @param harmless library classes, besides the JDK's, that do nothing unseen with an argument
   */
  public Flow(Program program, String type, Collection<Site> starts, Predicate<String> harmless) {
    this.program = program;
    this.type = type;
    this.holders = new Holders(program, type);
    this.harmless = harmless;
    starts.forEach(start -> offer(start, null));
    while (!work.isEmpty() && !isSpent()) {
      Step step = work.remove();
      for (Use use : step.value().uses()) {
        arrive(new Use(use.site(), use.position(), step.calls()));
      }
    }
    lost |= isSpent();
  }

  /** The calls, method references and field writes that the object may arrive at. */
  public Set<Use> uses() {
    return uses;
  }

  /** Whether it went into code that cannot be seen, where anything may happen to it. */
  public boolean lost() {
    return lost;
  }

  static Calls enter(Site call, @Nullable Calls calls) {
    return new Calls(call, calls != null && calls.depth() >= MAX_CALL_DEPTH ? null : calls);
  }

  private boolean isSpent() {
    return seen.size() + stepsBack > BUDGET;
  }

  private Origins traceBack(List<Site> values, @Nullable Calls calls) {
    Origins origins = Origins.of(program, isSpent() ? List.of() : values, calls, site -> false);
    stepsBack += origins.steps();
    lost |= origins.gaveUp();
    return origins;
  }

  private void offer(Site value, @Nullable Calls calls) {
    Step step = new Step(value, calls);
    if (seen.add(step)) {
      work.add(step);
    }
  }

  private void arrive(Use use) {
    Site site = use.site();
    switch (site.kind()) {
      case RETURN -> leave(site.routine(), use.calls());
      case ARRAY_LOAD -> offer(site, use.calls());
      case ARRAY_STORE -> {
        if (use.position() == 2) {
          fill(site.operand(0), use.calls());
        }
      }
      case WRITE -> {
        if (!use.isReceiver()) {
          uses.add(use);
          lost |= !program.contains(program.fieldOwner(site));
          toReads(site);
        }
      }
      case CALL, LAMBDA -> pass(use);
      default -> {}
    }
  }

  private void leave(Routine routine, @Nullable Calls calls) {
    if (calls != null) {
      offer(calls.call(), calls.outer());
      return;
    }
    List<Site> callers = program.callers(routine);
    lost |= (callers.isEmpty() && !isUnusedGetter(routine)) || overridesALibrary(routine);
    callers.forEach(caller -> offer(caller, null));
  }

  /** Any other routine that nobody calls is taken to be there for code that was not imported. */
  private boolean isUnusedGetter(Routine routine) {
    return (!routine.isPublic() || program.types().isSubtype(routine.owner(), "java.lang.Record"))
        && routine.sites().stream()
            .allMatch(site -> site.kind() == Kind.READ || site.kind() == Kind.RETURN);
  }

  private boolean overridesALibrary(Routine routine) {
    Types types = program.types();
    return types.hierarchy(routine.owner()).stream()
        .filter(name -> !program.contains(name))
        .anyMatch(name -> types.declared(name, routine.name(), routine.descriptor()) != null);
  }

  private void toReads(Site access) {
    String owner = program.fieldOwner(access);
    if (fields.add(owner + "." + access.name())) {
      program.accesses(owner, access.name(), Kind.READ).forEach(read -> offer(read, null));
    }
  }

  private void pass(Use use) {
    Site site = use.site();
    if (!uses.add(use) || use.position() >= site.parameterTypes().size()) {
      return;
    }
    for (Routine target : program.targets(site)) {
      if (!use.isReceiver() || program.types().isSubtype(type, target.owner()) || wraps(target)) {
        offer(target.parameters().get(use.position()), enter(site, use.calls()));
      }
    }
    boolean library = !program.contains(site.owner()) || program.targets(site).isEmpty();
    if (!program.contains(site.owner()) && !use.isReceiver() && !isTransparent(site.owner())) {
      lost = true;
    }
    if (site.kind() == Kind.LAMBDA) {
      // A bound method reference stands for its receiver: system::update, list::get.
      if (use.position() < site.operandCount() ? use.isReceiver() : library) {
        offer(site, use.calls());
      }
      if (library && use.position() > 0 && !site.constructs()) {
        fillReceiver(use);
      }
    } else if (library || holders.isInterface(site.owner())) {
      throughLibrary(use, library);
    }
  }

  /** The receiver may be one of the program's own collections, with the object in it. */
  private boolean wraps(Routine target) {
    return program.types().isSubtype(target.owner(), "java.lang.Iterable");
  }

  private void throughLibrary(Use use, boolean library) {
    Site call = use.site();
    boolean itself = use.isReceiver() && program.types().isSubtype(type, call.owner());
    if (holders.canHold(call.valueType()) && (library || (use.isReceiver() && !itself))) {
      offer(call, use.calls());
    }
    if (library && use.position() > 0) {
      fillReceiver(use);
    }
    if (library && use.position() == 0 && COPIES_INTO.containsKey(call.name())) {
      fill(call.operand(COPIES_INTO.get(call.name())), use.calls());
    }
    List<String> parameters = call.parameterTypes();
    for (int i = 0; i < call.operandCount(); i++) {
      // Either a lambda is run on it, as in consumer.accept(x), or is handed it, as in forEach.
      boolean invoked = i == 0 && !call.isStatic();
      if (i != use.position() && (invoked || library) && holders.isFunction(parameters.get(i))) {
        for (Site origin : traceBack(call.operand(i), use.calls()).ends()) {
          if (origin.kind() != Kind.LAMBDA && origin.kind() != Kind.NEW) {
            lost |= hasLambdas(parameters.get(i));
          } else if (origin.kind() == Kind.LAMBDA || !invoked) {
            apply(origin, origin.routine().equals(call.routine()) ? use.calls() : null);
          }
        }
      }
    }
  }

  private boolean hasLambdas(String functionType) {
    return program.lambdas().stream().anyMatch(each -> each.lambdaType().equals(functionType));
  }

  private void apply(Site function, @Nullable Calls calls) {
    if (function.kind() == Kind.LAMBDA) {
      List<String> parameters = function.parameterTypes();
      for (int i = function.constructs() ? 1 : function.operandCount();
          i < parameters.size();
          i++) {
        if (holders.canHold(parameters.get(i))) {
          pass(new Use(function, i, calls));
        }
      }
    } else if (function.kind() == Kind.NEW) {
      for (Routine method : program.virtualRoutines(function.owner())) {
        method.parameters().stream()
            .skip(1)
            .filter(parameter -> holders.canHold(parameter.valueType()))
            .forEach(parameter -> offer(parameter, null));
      }
    }
  }

  private void fillReceiver(Use use) {
    if (holders.isContainer(use.site().parameterTypes().get(0))) {
      fill(use.site().operand(0), use.calls());
    }
  }

  /** The object was put into these containers, so it is wherever they are. */
  private void fill(List<Site> containers, @Nullable Calls calls) {
    containers.forEach(container -> offer(container, calls));
    List<Site> fresh = containers.stream().filter(filled::add).toList();
    Origins origins = traceBack(fresh, null);
    for (Site alias : origins.aliases()) {
      if (alias.kind() == Kind.READ) {
        toReads(alias);
      } else if (!containers.contains(alias)) {
        offer(alias, null);
      }
    }
    for (Site end : origins.ends()) {
      // A container inside another: byPhase.get(phase).add(system).
      if (end.kind() == Kind.ARRAY_LOAD || (end.kind() == Kind.CALL && !end.isStatic())) {
        fill(end.operand(0), null);
      }
      lost |= end.kind() == Kind.PARAMETER;
    }
  }

  private boolean isTransparent(String library) {
    if (library.startsWith("java.")) {
      return !library.startsWith("java.lang.reflect.") && !library.startsWith("java.lang.invoke.");
    }
    return harmless.test(library);
  }
}
