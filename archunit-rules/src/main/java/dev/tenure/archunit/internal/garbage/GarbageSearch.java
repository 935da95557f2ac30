package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Allocation.Cause;
import dev.tenure.archunit.internal.garbage.BlackBoxes.Effect;
import dev.tenure.archunit.internal.garbage.Callees.Callee;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Walks the calls from some methods, breadth first, and collects the allocations on the way.
 *
 * <p>In each method it looks only at the {@link SteadyState}. Whether {@code if (cache == null)}
 * guards set-up depends on whether a frame sets {@code cache} to null again, which the walk itself
 * finds out. So it is repeated until it learns of no further slot that frames empty.
 *
 * <p>An allocation is reported where it can be mended. For {@code position.cpy()} that is the
 * program's call, not the {@code new} in the library, and for all of the JDK it is the call.
 */
public final class GarbageSearch {
  /**
   * An allocation that repeats.
   *
   * @param chain the shortest way to it: {@code Move.update() -> Vector2.cpy()}
   */
  public record Garbage(Method method, String location, Allocation allocation, String chain) {}

  /** A call to look into, and the program's instruction that gets its result from a library. */
  private record Visit(Call call, @Nullable Place returnsTo) {}

  /** A root, what it calls, and what that calls. */
  private static final int NEAR = 3;

  /** Collections that make an object for each element that they take in. */
  private static final Set<String> NODE_BASED =
      Set.of(
          "java/util/HashMap",
          "java/util/HashSet",
          "java/util/TreeMap",
          "java/util/TreeSet",
          "java/util/concurrent/ConcurrentHashMap",
          "java/util/concurrent/LinkedBlockingQueue");

  private final ClassPath classes;
  private final Limits limits;
  private final Slots slots;
  private final Chores chores;
  private final SteadyState steady;
  private final Callees callees;
  private final Allocations allocations;
  private final BlackBoxes blackBoxes;
  private final Views views;
  private final List<Method> bodies;

  private final Map<Visit, Optional<Visit>> cameFrom = new HashMap<>();
  private final Deque<Visit> work = new ArrayDeque<>();
  private final Map<Place, Garbage> found = new LinkedHashMap<>();
  private final Map<String, Boolean> summedUp = new HashMap<>();
  private final Set<Slot> emptied = new HashSet<>();

  /** Searches from the given methods. */
  public GarbageSearch(ClassPath classes, Collection<Method> roots, Limits limits) {
    this.classes = classes;
    this.limits = limits;
    Index index = new Index(classes);
    slots = new Slots(classes);
    Dispatch dispatch = new Dispatch(classes, index);
    Switches switches = new Switches(classes, index, slots, dispatch, limits);
    chores = new Chores(classes, limits);
    ScreenChanges screenChanges = new ScreenChanges(classes, index, dispatch, limits);
    steady = new SteadyState(classes, index, slots, switches, chores, screenChanges, limits);
    callees = new Callees(classes, index, slots, switches, dispatch);
    allocations = new Allocations(classes);
    blackBoxes = new BlackBoxes(allocations, steady, callees, this::isBlackBox);
    views = new Views(classes);
    bodies = roots.stream().flatMap(root -> callees.bodiesOf(root).stream()).distinct().toList();
    do {
      cameFrom.clear();
      found.clear();
      bodies.forEach(root -> offer(new Visit(Call.of(root), null), null));
      while (!work.isEmpty()) {
        visit(work.remove());
      }
    } while (steady.learnEmptied(emptied));
  }

  /** Nearest to the roots first. */
  public List<Garbage> garbage() {
    return List.copyOf(found.values());
  }

  public int methodsStartedAt() {
    return bodies.size();
  }

  public long methodsFollowed() {
    return cameFrom.keySet().stream().map(visit -> visit.call().method()).distinct().count();
  }

  private boolean isBlackBox(Method method) {
    return summedUp.computeIfAbsent(method.owner.name, unused -> isSummedUp(method));
  }

  private boolean isSummedUp(Method method) {
    return limits.sumsUp(method.ownerName())
        || (ClassPath.isJdk(method.owner.name) && !classes.isOwn(method.owner.name));
  }

  private boolean isHandWritten(Method method) {
    return classes.isOwn(method.owner.name) && !views.isGenerated(method.owner.name);
  }

  private void offer(Visit visit, @Nullable Visit from) {
    if (!cameFrom.containsKey(visit) && !limits.accepts(visit.call().method())) {
      cameFrom.put(visit, Optional.ofNullable(from));
      work.add(visit);
    }
  }

  private void visit(Visit visit) {
    Method method = visit.call().method();
    // What works on a new object, as builder.toString() does, goes when that object goes.
    Set<AbstractInsnNode> fresh = new HashSet<>();
    for (AbstractInsnNode instruction : steady.instructionsOf(visit.call())) {
      noteEmptied(visit, instruction);
      Allocation allocation = allocations.at(method, instruction);
      if (allocation != null) {
        if (!isLikelyCached(visit, allocation)) {
          report(visit, instruction, allocation, method);
        }
        fresh.add(instruction);
      } else if (instruction instanceof MethodInsnNode call && !Allocations.boxes(call)) {
        List<AbstractInsnNode> receiver = Dispatch.receiver(method, call);
        boolean onFresh = !receiver.isEmpty() && fresh.containsAll(receiver);
        if (follow(visit, call, onFresh) || (onFresh && returnsItsOwnType(call))) {
          fresh.add(call);
        }
      }
    }
  }

  /** The ints that a library boxes for itself are mostly indexes, whose boxes the JDK keeps. */
  private boolean isLikelyCached(Visit visit, Allocation allocation) {
    return allocation.cause() == Cause.BOXING
        && allocation.type().equals("java/lang/Integer")
        && isInALibrary(visit)
        && cameFrom.getOrDefault(visit, Optional.empty()).stream().allMatch(this::isInALibrary);
  }

  private boolean isInALibrary(Visit visit) {
    return limits.isLibrary(visit.call().method().ownerName());
  }

  /** Far from the roots, a field that is set to null is mostly one of an object being discarded. */
  private void noteEmptied(Visit visit, AbstractInsnNode instruction) {
    Method method = visit.call().method();
    // A library that evicts one entry of a cache keeps the rest.
    boolean evicts =
        instruction instanceof MethodInsnNode call
            && call.name.equals("remove")
            && call.desc.startsWith("(Ljava/lang/Object;")
            && limits.isLibrary(method.ownerName());
    if (!evicts && !method.name().equals("<init>")) {
      for (Slot slot : slots.emptiedBy(method, instruction)) {
        if (slot.part() != Part.OBJECT || isNearARoot(visit)) {
          emptied.add(slot);
        }
      }
    }
  }

  private boolean isNearARoot(Visit visit) {
    Optional<Visit> at = Optional.of(visit);
    for (int i = 0; i < NEAR && at.isPresent(); i++) {
      at = cameFrom.getOrDefault(at.get(), Optional.empty());
    }
    return at.isEmpty();
  }

  private static boolean returnsItsOwnType(MethodInsnNode call) {
    return ClassPath.isJdk(call.owner) && call.desc.endsWith(")L" + call.owner + ";");
  }

  /** Tells whether the call itself was reported. */
  private boolean follow(Visit visit, MethodInsnNode call, boolean onFresh) {
    Call in = visit.call();
    Method declared = classes.declared(call);
    if (declared != null
        && (limits.isEvent(declared)
            || (declared.has(Opcodes.ACC_ABSTRACT) && limits.accepts(declared)))) {
      return false;
    }
    List<Callee> targets = callees.of(in, call);
    boolean unseen = targets.isEmpty() && ClassPath.isJdk(call.owner);
    boolean reported = false;
    for (Callee target : targets) {
      if (isBlackBox(target.method())) {
        unseen = true;
        if (onFresh || isPartOfConcatenation(in.method(), call)) {
          continue;
        }
        for (Callee callback : callees.calledBack(in, call, target.method())) {
          reported |= run(visit, call, callback);
        }
      }
      reported |= run(visit, call, target);
    }
    if (unseen) {
      for (Callee function : callees.functionsPassed(in, call)) {
        reported |= run(visit, call, function);
      }
    }
    return reported;
  }

  private boolean run(Visit visit, MethodInsnNode call, Callee target) {
    Call entered = target.call();
    Method callee = target.method();
    Allocation allocation = target.lambda() == null ? null : madeByReference(target);
    if (allocation == null && isBlackBox(callee)) {
      allocation = madeInside(visit.call().method(), call, entered);
    }
    if (allocation != null) {
      report(visit, call, allocation, callee);
    }
    if (!isBlackBox(callee) && isWorthEntering(visit.call().method(), call, callee)) {
      boolean passesUp =
          !callee.isLeaf()
              && !isHandWritten(callee)
              && Instructions.isReference(Type.getReturnType(call.desc));
      offer(new Visit(entered, passesUp ? receiverOf(visit, call) : null), visit);
    }
    return allocation != null;
  }

  /**
   * All that a constructor allocates goes when its reported object goes. So only what the program's
   * own constructors have in their text is listed too.
   */
  private boolean isWorthEntering(Method caller, MethodInsnNode call, Method callee) {
    if (!callee.name().equals("<init>")) {
      return !caller.name().equals("<init>") && !chores.isStartedBy(caller, callee);
    }
    boolean sameObject =
        Dispatch.receiver(caller, call).stream()
            .noneMatch(maker -> maker.getOpcode() == Opcodes.NEW);
    return !limits.isLibrary(callee.ownerName())
        && isHandWritten(callee)
        && (sameObject || !caller.name().equals("<init>"));
  }

  /** The program's instruction that gets the value which this one makes, if there is one. */
  private @Nullable Place receiverOf(Visit visit, AbstractInsnNode instruction) {
    Method method = visit.call().method();
    if (isHandWritten(method)) {
      return new Place(method, instruction);
    }
    return visit.returnsTo() != null && isReturned(method, instruction) ? visit.returnsTo() : null;
  }

  /** Itself, or as the receiver of a fluent call, as in {@code return new Vec().set(this)}. */
  private static boolean isReturned(Method method, AbstractInsnNode maker) {
    return method.returns(maker)
        || method.operands().users(maker).stream()
            .anyMatch(
                user ->
                    user instanceof MethodInsnNode call
                        && Dispatch.receiver(method, call).contains(maker)
                        && method.returns(call));
  }

  /** A method reference has no code of its own in which to construct or to box. */
  private @Nullable Allocation madeByReference(Callee target) {
    Method callee = target.method();
    if (callee.name().equals("<init>")) {
      return allocations.object(callee.owner.name);
    }
    if (target.lambda() == null
        || !(target.lambda().instruction() instanceof InvokeDynamicInsnNode lambda)
        || !(lambda.bsmArgs[2] instanceof Type signature)) {
      return null;
    }
    Allocation box =
        Allocations.conversion(Type.getReturnType(callee.descriptor()), signature.getReturnType());
    // The first parameters may be captured, and the first argument may be the receiver.
    Type[] given = signature.getArgumentTypes();
    Type[] taken = Type.getArgumentTypes(callee.descriptor());
    for (int i = 1; box == null && i <= Math.min(given.length, taken.length); i++) {
      box = Allocations.conversion(given[given.length - i], taken[taken.length - i]);
    }
    return box;
  }

  private @Nullable Allocation madeInside(Method in, MethodInsnNode call, Call entered) {
    Method callee = entered.method();
    if (callee.name().equals("<init>") || limits.accepts(callee)) {
      return null;
    }
    if (NODE_BASED.contains(callee.owner.name)
        && Slots.stores(call)
        && slots.ofFirstOperand(in, call, Part.CONTENTS).stream().anyMatch(steady::isEmptied)) {
      return new Allocation(Cause.NODE, "a node with " + callee.shortName(), "java/lang/Object");
    }
    if (callee.name().equals("clone") && callee.has(Opcodes.ACC_NATIVE)) {
      return allocations.object(in.owner.name);
    }
    Effect effect = blackBoxes.effectOf(entered);
    return effect == Effect.NONE
        ? null
        : allocations.inside(callee, call, effect == Effect.RETURNS_NEW);
  }

  /** From JDK 19 on, javac turns each object into a string before it concatenates. */
  private static boolean isPartOfConcatenation(Method in, MethodInsnNode call) {
    return call.name.equals("valueOf")
        && in.operands().users(call).stream()
            .anyMatch(
                user ->
                    (user.getOpcode() == Opcodes.INVOKEDYNAMIC
                            && Instructions.lambdaBody(user) == null)
                        || (user instanceof MethodInsnNode next
                            && next.name.equals("append")
                            && in.operands().makers(next, 0).stream()
                                .anyMatch(maker -> maker.getOpcode() == Opcodes.NEW)));
  }

  private void report(
      Visit visit, AbstractInsnNode instruction, Allocation allocation, Method maker) {
    Place received = receiverOf(visit, instruction);
    Place place = received != null ? received : new Place(visit.call().method(), instruction);
    boolean insideAView =
        allocation.type().equals(Allocations.SEGMENT)
            && views.isGenerated(place.method().owner.name);
    if (insideAView || found.containsKey(place)) {
      return;
    }
    boolean view = views.include(allocation, maker, instruction);
    found.put(
        place,
        new Garbage(
            place.method(),
            place.method().location(place.instruction()),
            view ? new Allocation(Cause.VIEW, allocation.what(), allocation.type()) : allocation,
            String.join(" -> ", pathTo(visit))));
  }

  private List<String> pathTo(Visit end) {
    List<String> names = new ArrayList<>();
    Optional<Visit> at = Optional.of(end);
    while (at.isPresent()) {
      String name = at.get().call().method().shortName();
      if (names.isEmpty() || !name.equals(names.get(0))) {
        names.add(0, name);
      }
      at = cameFrom.getOrDefault(at.get(), Optional.empty());
    }
    return names;
  }
}
