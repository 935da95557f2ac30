package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Dispatch.Target;
import dev.tenure.archunit.internal.garbage.Graph.Edge;
import dev.tenure.archunit.internal.program.Operands.Parameter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells which conditions come out the same way in every ordinary frame of a shipped game. */
final class Switches {
  /** Tests for a log level that a shipped game has turned off. */
  private static final Set<String> LOG_TESTS =
      Set.of("isLoggable", "isDebugEnabled", "isTraceEnabled");

  private static final Pattern WORK_IS_DUE = Pattern.compile("needs?[A-Z].*|is.*(Dirty|Needed)");

  private static final Pattern PRESS = Pattern.compile("(just|.*Just)(Pressed|Released|Touched)");

  private static final int CONSTANT = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;

  private final ClassPath classes;
  private final Index index;
  private final Slots slots;
  private final Dispatch dispatch;
  private final Limits limits;
  private final Map<Method, Boolean> noes = new HashMap<>();
  private final Map<Field, Boolean> filled = new HashMap<>();
  private final Map<Field, Optional<Boolean>> values = new HashMap<>();

  Switches(ClassPath classes, Index index, Slots slots, Dispatch dispatch, Limits limits) {
    this.dispatch = dispatch;
    this.classes = classes;
    this.index = index;
    this.slots = slots;
    this.limits = limits;
  }

  /** The edges that an ordinary frame does not take in this call. */
  Set<Edge> neverTaken(Call call) {
    Method method = call.method();
    Graph graph = method.graph();
    Set<Edge> edges = new HashSet<>();
    for (AbstractInsnNode instruction : method.code()) {
      int opcode = instruction.getOpcode();
      NullTest test = NullTest.at(method, instruction);
      if (test != null) {
        if (Boolean.FALSE.equals(truthOf(call, test.value()))) {
          edges.add(graph.opposite(test.isNull()));
        } else if (isNeverNull(test.value())) {
          edges.add(test.isNull());
        }
      } else if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
        Boolean truth = truthOf(call, method.operands().makers(instruction, 0));
        if (truth != null) {
          edges.add(graph.edge(method.indexOf(instruction), truth == (opcode == Opcodes.IFEQ)));
        }
      }
    }
    return edges;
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
    if (asksForDebugging(maker)
        || asksForAPress(maker)
        || asksWhetherWorkIsDue(in.method(), maker)
        || Instructions.isNull(makers)) {
      return false;
    }
    Integer constant = Instructions.constant(maker);
    if (constant != null) {
      return constant != 0;
    }
    Field field = slots.fieldRead(maker);
    if (field != null) {
      return field.descriptor().equals("Z") ? valueOf(field) : null;
    }
    return (maker instanceof MethodInsnNode call && answersNo(call)) ? Boolean.FALSE : null;
  }

  /** As {@code boolean wantsPause() { return justPressed(P) || justPressed(ESCAPE); }} does. */
  private boolean answersNo(MethodInsnNode call) {
    if (!call.desc.endsWith(")Z") || limits.isLibrary(call.owner.replace('/', '.'))) {
      return false;
    }
    List<Target> targets = dispatch.targets(call, Set.of());
    return !targets.isEmpty() && targets.stream().map(Target::method).allMatch(this::answersNo);
  }

  private boolean answersNo(Method query) {
    Boolean answer = noes.get(query);
    if (answer == null) {
      // It may call itself.
      noes.put(query, false);
      answer = !query.isLeaf() && returnsFalse(Call.of(query));
      noes.put(query, answer);
    }
    return answer;
  }

  private boolean returnsFalse(Call call) {
    Method query = call.method();
    BitSet reached = query.graph().from(0, new BitSet(), neverTaken(call));
    return reached.stream()
        .mapToObj(query::at)
        .filter(Instructions::isReturn)
        .flatMap(exit -> query.operands().makers(exit, 0).stream())
        .filter(maker -> maker instanceof Parameter || reached.get(query.indexOf(maker)))
        .allMatch(maker -> Boolean.FALSE.equals(truthOf(call, List.of(maker))));
  }

  /**
   * Whether a value is that of a library's field which gets an object in a constructor, and never
   * null.
   */
  private boolean isNeverNull(List<AbstractInsnNode> makers) {
    Field field = makers.size() == 1 ? slots.fieldRead(makers.get(0)) : null;
    return field != null
        && !ClassPath.isJdk(field.owner())
        && limits.isLibrary(field.ownerName())
        && filled.computeIfAbsent(field, this::staysFilled);
  }

  private boolean staysFilled(Field field) {
    List<Place> writes = index.writesOf(field);
    return writes.stream().anyMatch(write -> write.isInInitialiser() && storesANewObject(write))
        && writes.stream().noneMatch(Switches::mayStoreNull);
  }

  private static boolean storesANewObject(Place write) {
    return write.instruction().getPrevious() instanceof MethodInsnNode call
        && call.name.equals("<init>");
  }

  private static boolean mayStoreNull(Place write) {
    return write.storedValue().stream()
        .anyMatch(maker -> maker.getOpcode() == Opcodes.ACONST_NULL || maker instanceof Parameter);
  }

  /** A log level, or a system property such as that of Tenure's checked mode. */
  private static boolean asksForDebugging(AbstractInsnNode maker) {
    return maker instanceof MethodInsnNode call
        && (LOG_TESTS.contains(call.name)
            || (call.owner.equals("java/lang/Boolean") && call.name.equals("getBoolean")));
  }

  /** The press of a key is an event, though the game polls for it. Holding the key is not. */
  private static boolean asksForAPress(AbstractInsnNode maker) {
    return maker instanceof MethodInsnNode call
        && call.desc.endsWith(")Z")
        && PRESS.matcher(call.name).matches();
  }

  /** A library asks so because the answer is mostly no. */
  private boolean asksWhetherWorkIsDue(Method in, AbstractInsnNode maker) {
    return maker instanceof MethodInsnNode call
        && call.desc.equals("()Z")
        && !ClassPath.isJdk(call.owner)
        && limits.isLibrary(in.ownerName())
        && WORK_IS_DUE.matcher(call.name).matches();
  }

  private @Nullable Boolean valueOf(Field flag) {
    Optional<Boolean> value = values.get(flag);
    if (value == null) {
      // Two constants may be set from each other.
      values.put(flag, Optional.empty());
      value = Optional.ofNullable(find(flag));
      values.put(flag, value);
    }
    return value.orElse(null);
  }

  /** Assertions are off, and so is a library's switch that the program never sets. */
  private @Nullable Boolean find(Field flag) {
    if (flag.name().equals("$assertionsDisabled")) {
      return true;
    }
    if (ClassPath.isJdk(flag.owner()) || classes.find(flag.owner()) == null) {
      return null;
    }
    if ((flag.access() & CONSTANT) == CONSTANT) {
      List<Place> writes = index.writesOf(flag);
      return writes.size() == 1
          ? truthOf(Call.of(writes.get(0).method()), writes.get(0).storedValue())
          : null;
    }
    boolean neverSet =
        (flag.access() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) != 0
            && (flag.access() & Opcodes.ACC_FINAL) == 0
            && limits.isLibrary(flag.ownerName())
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
}
