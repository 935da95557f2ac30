package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Graph.Edge;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import dev.tenure.archunit.internal.program.Operands.Parameter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells which instructions of a method run frame after frame. That leaves out what a constant rules
 * out, what leads only to a throw or follows one, and {@link SetUp}.
 */
final class SteadyState {
  /** Tests for a log level that a shipped game has turned off. */
  private static final Set<String> LOG_TESTS =
      Set.of("isLoggable", "isDebugEnabled", "isTraceEnabled");

  private record Key(Method method, Map<Integer, Boolean> truths) {}

  private final ClassPath classes;
  private final Index index;
  private final Slots slots;
  private final Limits limits;
  private final Map<Method, SetUp> setUps = new HashMap<>();
  private final Map<Key, List<AbstractInsnNode>> answers = new HashMap<>();
  private final Map<Method, Boolean> throwers = new HashMap<>();
  private final Set<Slot> emptied = new HashSet<>();
  private final Set<Slot> takenToStayFilled = new HashSet<>();

  SteadyState(ClassPath classes, Index index, Slots slots, Limits limits) {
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
    answers
        .keySet()
        .removeIf(key -> !key.method().isLeaf() && setUpOf(key.method()).dependsOn(mistaken));
    return !mistaken.isEmpty();
  }

  boolean isEmptied(Slot slot) {
    if (emptied.contains(slot)) {
      return true;
    }
    takenToStayFilled.add(slot);
    return false;
  }

  /** A flag of the game, such as {@code firing}, which an event raises and a frame lowers. */
  private boolean isRaised(Slot slot) {
    return slot.part() == Part.FALSE
        && slot.holder() instanceof Field flag
        && !limits.isLibrary(flag.owner().replace('/', '.'))
        && index.writesOf(flag).stream()
            .filter(write -> !write.isInInitialiser())
            .anyMatch(write -> slots.emptiedBy(write.method(), write.instruction()).contains(slot));
  }

  /** True or false if the value is that constant. Null counts as false. */
  @Nullable Boolean truthOf(Call in, List<AbstractInsnNode> makers) {
    if (makers.size() != 1) {
      return null;
    }
    AbstractInsnNode maker = makers.get(0);
    if (maker instanceof Parameter parameter) {
      return in.truths().get(parameter.position());
    }
    boolean logs = maker instanceof MethodInsnNode call && LOG_TESTS.contains(call.name);
    if (logs || Instructions.isNull(makers)) {
      return false;
    }
    Integer constant = Instructions.constant(maker);
    if (constant != null) {
      return constant != 0;
    }
    Field field = slots.fieldRead(maker);
    return (field != null && field.descriptor().equals("Z")) ? valueOfSwitch(field) : null;
  }

  /** Assertions are off, and so is a library's switch that the program never sets. */
  private @Nullable Boolean valueOfSwitch(Field flag) {
    if (flag.name().equals("$assertionsDisabled")) {
      return true;
    }
    boolean neverSet =
        (flag.access() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) != 0
            && (flag.access() & Opcodes.ACC_FINAL) == 0
            && limits.isLibrary(flag.owner().replace('/', '.'))
            && classes.find(flag.owner()) != null
            && !ClassPath.isJdk(flag.owner())
            && index.writesOf(flag).stream().allMatch(this::leavesItOff);
    return neverSet ? Boolean.FALSE : null;
  }

  /** It stores false, or is in a public setter that the program does not call. */
  private boolean leavesItOff(Place write) {
    Method setter = write.method();
    return Objects.equals(Instructions.constant(write.storedValue()), 0)
        || (setter.has(Opcodes.ACC_PUBLIC)
            && setter.name().startsWith("set")
            && write.storedValue().stream().allMatch(Parameter.class::isInstance)
            && index.callsOf(setter).isEmpty());
  }

  private List<AbstractInsnNode> find(Call call) {
    Method method = call.method();
    if (method.isLeaf()) {
      // There is nothing to leave out but stores, and the analysis is the search's main cost.
      return Arrays.stream(method.node.instructions.toArray())
          .filter(Slots::mayChangeState)
          .toList();
    }
    Graph graph = method.graph();
    Set<Edge> neverTaken = new HashSet<>();
    BitSet throwing = new BitSet();
    for (AbstractInsnNode instruction : method.node.instructions) {
      int opcode = instruction.getOpcode();
      NullTest test = NullTest.at(method, instruction);
      if (test != null) {
        if (Boolean.FALSE.equals(truthOf(call, test.value()))) {
          neverTaken.add(graph.opposite(test.isNull()));
        }
      } else if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
        Boolean truth = truthOf(call, method.operands().makers(instruction, 0));
        if (truth != null) {
          neverTaken.add(
              graph.edge(method.indexOf(instruction), truth == (opcode == Opcodes.IFEQ)));
        }
      } else if (instruction instanceof MethodInsnNode inner && alwaysThrows(inner)) {
        throwing.set(method.indexOf(instruction));
      }
    }
    BitSet steady = graph.from(0, throwing, neverTaken);
    steady.and(graph.toExit(throwing, neverTaken));
    steady.andNot(setUpOf(method).instructions(neverTaken, this::isEmptied, this::isRaised));
    return steady.stream()
        .mapToObj(method::at)
        .filter(each -> Instructions.callsOrAllocates(each) || Slots.mayChangeState(each))
        .toList();
  }

  private SetUp setUpOf(Method method) {
    return setUps.computeIfAbsent(method, unused -> new SetUp(slots, method));
  }

  private boolean alwaysThrows(MethodInsnNode call) {
    Method callee = ClassPath.isJdk(call.owner) ? null : classes.declared(call);
    return callee != null
        && throwers.computeIfAbsent(callee, SteadyState::hasNoExit)
        && (!callee.isVirtual() || !isOverridden(callee));
  }

  private static boolean hasNoExit(Method method) {
    for (AbstractInsnNode instruction : method.node.instructions) {
      if (Instructions.isReturn(instruction)) {
        return false;
      }
    }
    return method.hasCode() && !method.graph().hasExit();
  }

  private boolean isOverridden(Method method) {
    return !classes.isOwn(method.owner.name)
        || index.concreteSubtypes(method.owner.name).stream()
            .anyMatch(
                type -> !method.equals(classes.resolve(type, method.name(), method.descriptor())));
  }
}
