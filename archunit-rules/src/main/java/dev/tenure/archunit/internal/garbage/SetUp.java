package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Graph.Edge;
import dev.tenure.archunit.internal.garbage.Guards.Guard;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import dev.tenure.archunit.internal.program.Operands.Parameter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the part of a method that stops running once the game has warmed up: what runs only when a
 * slot is empty or too small, and fills it.
 *
 * <pre>{@code
 * if (cache == null) cache = new Mesh();            // lazy set-up
 * if (size == items.length) items = grow(items);    // growth
 * return free.isEmpty() ? new Bullet() : free.pop(); // a pool's miss
 * }</pre>
 *
 * <p>In the last line nothing is stored here. But the new object stands in for one that is reused,
 * so it counts as the fill.
 */
final class SetUp {
  /** A guard, the edge on which its slot is lacking, and what fills the slot. */
  private record Refill(Guard guard, Edge lacking, BitSet fills) {}

  private static final BitSet NOTHING = new BitSet();

  private final Slots slots;
  private final Method method;
  private final Graph graph;
  private final List<Guard> guards;
  private final Map<Slot, BitSet> stores = new HashMap<>();
  private final Map<Slot, BitSet> standIns = new HashMap<>();
  private final Set<Slot> emptiedHere = new HashSet<>();

  SetUp(Slots slots, Method method) {
    this.slots = slots;
    this.method = method;
    this.graph = method.graph();
    this.guards = Guards.of(slots, method);
    if (guards.isEmpty()) {
      return;
    }
    for (AbstractInsnNode instruction : method.code()) {
      if (Slots.mayChangeState(instruction)) {
        emptiedHere.addAll(slots.emptiedBy(method, instruction));
        slots.filledBy(method, instruction).forEach(slot -> mark(stores, slot, instruction));
      }
    }
    method.operands().merges().forEach(this::findStandIns);
    findStandIns(method.results());
    findStandInsForSpares();
  }

  /** Whether the answer of {@link #instructions} changes with these slots. */
  boolean dependsOn(Set<Slot> emptied) {
    return guards.stream()
        .filter(guard -> stores.containsKey(guard.slot()))
        .anyMatch(guard -> emptied.contains(guard.slot()) || emptied.contains(guard.original()));
  }

  /**
   * The instructions that run only to fill a slot.
   *
   * @param neverTaken edges that this call of the method does not take
   * @param emptiedAgain slots that do not stay filled
   * @param answersEvents guards that an event of the game opens
   */
  BitSet instructions(
      Set<Edge> neverTaken, Predicate<Slot> emptiedAgain, Predicate<Guard> answersEvents) {
    List<Refill> refills = new ArrayList<>();
    for (Guard guard : guards) {
      BitSet fills = fillsOf(guard, emptiedAgain, answersEvents);
      if (!fills.isEmpty()) {
        Edge lacking = guard.lacking() != null ? guard.lacking() : nearer(guard.branch(), fills);
        Refill refill = new Refill(guard, lacking, fills);
        if (graph.distance(lacking, fills) != Graph.UNREACHABLE
            && canDoWithout(refill, neverTaken)) {
          refills.add(refill);
        }
      }
    }
    while (!refills.isEmpty()) {
      Set<Edge> cut = new HashSet<>(neverTaken);
      refills.forEach(refill -> cut.add(refill.lacking()));
      BitSet guarded = graph.from(0, NOTHING, neverTaken);
      guarded.andNot(graph.from(0, NOTHING, cut));
      if (!refills.removeIf(refill -> !fillsWithin(refill, guarded, answersEvents))) {
        return aroundFills(refills, guarded, neverTaken);
      }
    }
    return NOTHING;
  }

  private BitSet fillsOf(
      Guard guard, Predicate<Slot> emptiedAgain, Predicate<Guard> answersEvents) {
    Slot slot = guard.slot();
    BitSet fills = (BitSet) standIns.getOrDefault(slot, NOTHING).clone();
    fills.or(stores.getOrDefault(slot, NOTHING));
    if (guard.original() != null) {
      boolean keepsChanging =
          answersEvents.test(guard)
              && (emptiedAgain.test(slot) || emptiedAgain.test(guard.original()));
      return keepsChanging ? NOTHING : fills;
    }
    if (fills.isEmpty() || guard.capacity() || !emptiedAgain.test(slot)) {
      return fills;
    }
    // Objects leave a pool all the time, and come back.
    return standIns.getOrDefault(slot, NOTHING);
  }

  private Edge nearer(int branch, BitSet fills) {
    Edge jump = graph.edge(branch, true);
    Edge next = graph.edge(branch, false);
    return graph.distance(jump, fills) < graph.distance(next, fills) ? jump : next;
  }

  /** A loop over an array also compares with its length, but always ends on the short side. */
  private boolean canDoWithout(Refill refill, Set<Edge> neverTaken) {
    Edge filled = graph.opposite(refill.lacking());
    Set<Edge> cut = new HashSet<>(neverTaken);
    cut.add(refill.lacking());
    return !neverTaken.contains(filled) && graph.toExit(NOTHING, cut).get(filled.to());
  }

  private boolean fillsWithin(Refill refill, BitSet guarded, Predicate<Guard> answersEvents) {
    BitSet branch = new BitSet();
    branch.set(refill.guard().branch());
    BitSet region = graph.from(refill.lacking().to(), branch, Set.of());
    region.and(guarded);
    Slot slot = refill.guard().slot();
    // After "if (contextLost)" something is rebuilt and kept; after "if (firing)" a bullet is made.
    if (answersEvents.test(refill.guard()) && !rebuilds(region, (Field) slot.holder())) {
      return false;
    }
    if (slot.part() != Part.NUMBER || region.intersects(standIns.getOrDefault(slot, NOTHING))) {
      return region.intersects(refill.fills());
    }
    // A timer is written each frame. A capacity is written only along with what it measures.
    BitSet elsewhere = (BitSet) refill.fills().clone();
    elsewhere.andNot(region);
    return elsewhere.isEmpty() && replaces(region, (Field) slot.holder(), SetUp::isArrayOrBuffer);
  }

  /**
   * Whether a region replaces an object beside a flag, or clears a container and fills it again.
   */
  private boolean rebuilds(BitSet region, Field flag) {
    return replaces(region, flag, field -> !field.equals(flag))
        || region.stream()
            .mapToObj(method::at)
            .filter(each -> each instanceof MethodInsnNode call && call.name.equals("clear"))
            .flatMap(clear -> slots.ofFirstOperand(method, clear, Part.CONTENTS).stream())
            .anyMatch(contents -> stores.getOrDefault(contents, NOTHING).intersects(region));
  }

  private static boolean isArrayOrBuffer(Field field) {
    return field.descriptor().startsWith("[") || field.descriptor().endsWith("Buffer;");
  }

  /** Whether a region stores an object in a field of the same class as {@code sibling}. */
  private boolean replaces(BitSet region, Field sibling, Predicate<Field> wanted) {
    return stores.entrySet().stream()
        .anyMatch(
            entry ->
                entry.getKey().part() == Part.OBJECT
                    && entry.getKey().holder() instanceof Field field
                    && field.owner().equals(sibling.owner())
                    && wanted.test(field)
                    && entry.getValue().intersects(region));
  }

  /** The guarded code that always comes before a fill, or after one. */
  private BitSet aroundFills(List<Refill> refills, BitSet guarded, Set<Edge> neverTaken) {
    BitSet fills = new BitSet();
    refills.forEach(refill -> fills.or(refill.fills()));
    fills.and(guarded);
    Set<Edge> cut = new HashSet<>(neverTaken);
    cut.addAll(failuresToLoad(guarded, fills));
    BitSet withoutFill = graph.from(0, fills, cut);
    withoutFill.and(graph.toExit(fills, cut));
    guarded.andNot(withoutFill);
    return guarded;
  }

  /** The edges that skip the fill in {@code mesh = load(); if (mesh != null) cache.add(mesh);}. */
  private List<Edge> failuresToLoad(BitSet guarded, BitSet fills) {
    List<Edge> failures = new ArrayList<>();
    for (int at = guarded.nextSetBit(0); at >= 0; at = guarded.nextSetBit(at + 1)) {
      NullTest test = NullTest.at(method, method.at(at));
      if (test != null
          && test.value().stream().allMatch(SetUp::mayBeNew)
          && fills.stream()
              .mapToObj(fill -> method.operands().lastMakers(method.at(fill)))
              .anyMatch(test.value()::equals)) {
        failures.add(test.isNull());
      }
    }
    return failures;
  }

  /** Marks, among the makers of one value, those that stand in for a reused object. */
  private void findStandIns(List<AbstractInsnNode> makers) {
    if (makers.size() < 2) {
      return;
    }
    for (AbstractInsnNode reused : makers) {
      for (Slot slot : suppliersOf(reused)) {
        for (AbstractInsnNode other : makers) {
          if (!other.equals(reused) && mayBeNew(other)) {
            // In "x = x == null ? new X() : x" it is as good as stored.
            boolean stored = slot.part() == Part.OBJECT && stores.containsKey(slot);
            mark(stored ? stores : standIns, slot, other);
          }
        }
      }
    }
  }

  /** As in {@code if (spare != null) { items = spare; spare = null; } else { items = grow(); }}. */
  private void findStandInsForSpares() {
    for (AbstractInsnNode store : method.code()) {
      if (!Instructions.writesField(store)) {
        continue;
      }
      for (AbstractInsnNode value : method.operands().lastMakers(store)) {
        Slot spare = new Slot(slots.holderOf(value), Part.OBJECT);
        if (isSpare(spare)) {
          for (Slot target : slots.filledBy(method, store)) {
            standIns
                .computeIfAbsent(spare, unused -> new BitSet())
                .or(stores.getOrDefault(target, NOTHING));
          }
        }
      }
    }
  }

  /** A field that the method takes an object out of, and does not put one into. */
  private boolean isSpare(Slot slot) {
    return emptiedHere.contains(slot) && !stores.containsKey(slot);
  }

  private static boolean mayBeNew(AbstractInsnNode maker) {
    return maker.getOpcode() == Opcodes.NEW
        || Instructions.makesArray(maker)
        || (maker instanceof MethodInsnNode && !Slots.takes(maker));
  }

  /** The slots that decide whether there is an object to reuse. */
  private List<Slot> suppliersOf(AbstractInsnNode reused) {
    Slot own = new Slot(slots.holderOf(reused), Part.OBJECT);
    if (reused instanceof Parameter || stores.containsKey(own) || isSpare(own)) {
      return List.of(own);
    }
    List<Slot> suppliers = new ArrayList<>();
    if (reused.getOpcode() == Opcodes.AALOAD
        || (reused instanceof MethodInsnNode call && call.name.equals("get"))) {
      addCounters(method.operands().makers(reused, 1), 0, suppliers);
    }
    if (reused.getOpcode() == Opcodes.AALOAD
        && slots.ofFirstOperand(method, reused, Part.CONTENTS).stream()
            .anyMatch(stores::containsKey)) {
      // A search for a free element ends at the count, and a new one is put there.
      stores.keySet().stream().filter(slot -> slot.part() == Part.NUMBER).forEach(suppliers::add);
    }
    if (!suppliers.isEmpty() || Slots.takes(reused)) {
      suppliers.add(own);
      suppliers.addAll(slots.ofFirstOperand(method, reused, Part.CONTENTS));
    }
    return suppliers;
  }

  /** The fields in an index that the method counts with, as in {@code free[--count]}. */
  private void addCounters(List<AbstractInsnNode> index, int depth, List<Slot> into) {
    for (AbstractInsnNode term : index) {
      Slot slot = new Slot(slots.holderOf(term), Part.NUMBER);
      if (stores.containsKey(slot)) {
        into.add(slot);
      } else if (depth == 0 && term.getOpcode() == Opcodes.ISUB) {
        addCounters(method.operands().makers(term, 0), 1, into);
      }
    }
  }

  private void mark(Map<Slot, BitSet> marks, Slot slot, AbstractInsnNode instruction) {
    marks.computeIfAbsent(slot, unused -> new BitSet()).set(method.indexOf(instruction));
  }
}
