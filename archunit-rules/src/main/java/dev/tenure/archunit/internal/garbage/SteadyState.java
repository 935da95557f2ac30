package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Graph.Edge;
import dev.tenure.archunit.internal.garbage.Guards.Guard;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells which instructions of a method run frame after frame. That leaves out what {@link Switches}
 * rule out, what leads only to a throw or follows one, {@link ScreenChanges}, a library's {@link
 * Chores}, {@link SetUp}, {@link Misses} and {@link Doubling}.
 */
final class SteadyState {
  private record Key(Method method, Map<Integer, Boolean> truths) {}

  private final ClassPath classes;
  private final Index index;
  private final Slots slots;
  private final Limits limits;
  private final Switches switches;
  private final Chores chores;
  private final ScreenChanges screenChanges;
  private final Map<Method, SetUp> setUps = new HashMap<>();
  private final Map<Method, Misses> misses = new HashMap<>();
  private final Map<Key, List<AbstractInsnNode>> answers = new HashMap<>();
  private final Map<Method, Boolean> throwers = new HashMap<>();
  private final Set<Slot> emptied = new HashSet<>();
  private final Set<Slot> takenToStayFilled = new HashSet<>();

  SteadyState(
      ClassPath classes,
      Index index,
      Slots slots,
      Switches switches,
      Chores chores,
      ScreenChanges screenChanges,
      Limits limits) {
    this.switches = switches;
    this.chores = chores;
    this.screenChanges = screenChanges;
    this.limits = limits;
    this.classes = classes;
    this.index = index;
    this.slots = slots;
  }

  /** Those that can allocate, call or store. */
  List<AbstractInsnNode> instructionsOf(Call call) {
    return answers.computeIfAbsent(new Key(call.method(), call.truths()), unused -> find(call));
  }

  /** Learns that frames empty these slots, and tells whether that may change an answer. */
  boolean learnEmptied(Set<Slot> found) {
    emptied.addAll(found);
    Set<Slot> mistaken = new HashSet<>(takenToStayFilled);
    mistaken.retainAll(found);
    takenToStayFilled.removeAll(mistaken);
    answers.keySet().removeIf(key -> dependsOn(key.method(), mistaken));
    return !mistaken.isEmpty();
  }

  private boolean dependsOn(Method method, Set<Slot> slots) {
    return !method.isLeaf()
        && (setUpOf(method).dependsOn(slots) || missesOf(method).dependsOn(slots));
  }

  boolean isEmptied(Slot slot) {
    if (emptied.contains(slot)) {
      return true;
    }
    takenToStayFilled.add(slot);
    return false;
  }

  /**
   * Whether it tests a flag of the game, such as {@code firing}, which an event raises and a frame
   * lowers. The change of a value that the game keeps a copy of is such an event too.
   */
  private boolean answersEvents(Guard guard) {
    Slot slot = guard.slot();
    if (!(slot.holder() instanceof Field flag) || limits.isLibrary(flag.ownerName())) {
      return false;
    }
    return guard.original() != null
        || (slot.part() == Part.FALSE
            && index.writesOf(flag).stream()
                .filter(write -> !write.isInInitialiser())
                .anyMatch(
                    write -> slots.emptiedBy(write.method(), write.instruction()).contains(slot)));
  }

  private List<AbstractInsnNode> find(Call call) {
    Method method = call.method();
    if (method.isLeaf()) {
      // There is nothing to leave out but stores, and the analysis is the search's main cost.
      return Arrays.stream(method.code().toArray()).filter(Slots::mayChangeState).toList();
    }
    Graph graph = method.graph();
    Set<Edge> neverTaken = switches.neverTaken(call);
    BitSet throwing = new BitSet();
    for (AbstractInsnNode instruction : method.code()) {
      if (instruction instanceof MethodInsnNode inner && alwaysThrows(inner)) {
        throwing.set(method.indexOf(instruction));
      }
    }
    BitSet rare = chores.in(method);
    rare.or(screenChanges.in(method));
    rare.or(missesOf(method).stores(this::isEmptied));
    rare.or(throwing);
    BitSet steady = graph.toExit(rare, neverTaken);
    if (!steady.get(0)) {
      // The method is called for that very work.
      rare = throwing;
      steady = graph.toExit(rare, neverTaken);
    }
    steady.and(graph.from(0, rare, neverTaken));
    steady.andNot(setUpOf(method).instructions(neverTaken, this::isEmptied, this::answersEvents));
    Doubling doubling = new Doubling(slots, method);
    List<AbstractInsnNode> instructions = new ArrayList<>();
    for (int at = steady.nextSetBit(0); at >= 0; at = steady.nextSetBit(at + 1)) {
      AbstractInsnNode each = method.at(at);
      if ((Instructions.callsOrAllocates(each) || Slots.mayChangeState(each))
          && !doubling.isAt(each)) {
        instructions.add(each);
      }
    }
    return instructions;
  }

  private SetUp setUpOf(Method method) {
    return setUps.computeIfAbsent(method, unused -> new SetUp(slots, method));
  }

  private Misses missesOf(Method method) {
    return misses.computeIfAbsent(method, unused -> new Misses(slots, method));
  }

  private boolean alwaysThrows(MethodInsnNode call) {
    if (ClassPath.isJdk(call.owner)) {
      return call.owner.equals("java/lang/System") && call.name.equals("exit");
    }
    Method callee = classes.declared(call);
    return callee != null
        && throwers.computeIfAbsent(callee, SteadyState::hasNoExit)
        && !index.mayBeOverridden(callee);
  }

  private static boolean hasNoExit(Method method) {
    for (AbstractInsnNode instruction : method.code()) {
      if (Instructions.isReturn(instruction)) {
        return false;
      }
    }
    return method.hasCode() && !method.graph().hasExit();
  }
}
