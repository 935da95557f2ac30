package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells which lasting state an instruction fills or empties. */
final class Slots {
  /** What of a holder is filled. */
  enum Part {
    /** It refers to an object. */
    OBJECT,
    /** The array or collection that it refers to has elements. */
    CONTENTS,
    /** It is true. */
    TRUE,
    /** It is false. */
    FALSE,
    /** It has a computed number, such as a capacity. */
    NUMBER,
    /**
     * It keeps what it was given, such as an id. Any write fills it, and any repeated one undoes
     * that.
     */
    VALUE
  }

  /**
   * A piece of state. All objects of a class share one.
   *
   * @param holder a {@link Field}, or the instruction or parameter that gave a local its value
   */
  record Slot(Object holder, Part part) {}

  private static final int MAX_CALL_DEPTH = 3;
  private static final List<String> STORES = List.of("add", "put", "offer", "push", "insert");
  private static final List<String> TAKES = List.of("remove", "poll", "pop", "take", "clear");

  private record Callee(Method method, int depth) {}

  private final ClassPath classes;
  private final Map<Callee, Set<Slot>> filledByCallee = new HashMap<>();

  Slots(ClassPath classes) {
    this.classes = classes;
  }

  static boolean stores(AbstractInsnNode instruction) {
    return instruction.getOpcode() == Opcodes.AASTORE
        || isCall(instruction, STORES)
        || (instruction instanceof MethodInsnNode call
            && (call.name.equals("set") || call.name.equals("compareAndSet"))
            && call.desc.contains("Ljava/lang/Object;)"));
  }

  static boolean takes(AbstractInsnNode instruction) {
    return isCall(instruction, TAKES);
  }

  /** Whether it calls an instance method whose first word is one of these. */
  private static boolean isCall(AbstractInsnNode instruction, List<String> verbs) {
    if (instruction instanceof MethodInsnNode call && Instructions.hasReceiver(call)) {
      for (String verb : verbs) {
        if (call.name.startsWith(verb)
            && (call.name.equals(verb) || Character.isUpperCase(call.name.charAt(verb.length())))) {
          return true;
        }
      }
    }
    return false;
  }

  Field fieldOf(FieldInsnNode access) {
    return classes.field(access);
  }

  /** The method that a call names, unless it is the JDK's. */
  @Nullable Method calleeOf(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call && !ClassPath.isJdk(call.owner)
        ? classes.declared(call)
        : null;
  }

  /** The field that an instruction reads, itself or through a plain getter. */
  @Nullable Field fieldRead(AbstractInsnNode instruction) {
    if (Instructions.readsField(instruction)) {
      return classes.field((FieldInsnNode) instruction);
    }
    Method getter = calleeOf(instruction);
    if (getter == null || !getter.descriptor().startsWith("()")) {
      return null;
    }
    Field field = null;
    for (AbstractInsnNode each : getter.code()) {
      if (Instructions.readsField(each) && field == null) {
        field = classes.field((FieldInsnNode) each);
      } else if (each.getOpcode() >= 0
          && each.getOpcode() != Opcodes.ALOAD
          && !Instructions.isReturn(each)) {
        return null;
      }
    }
    return field;
  }

  /** The field that a value was read from, or else what made the value. */
  Object holderOf(AbstractInsnNode maker) {
    Field field = fieldRead(maker);
    return field == null ? maker : field;
  }

  /** The slots of an instruction's first operand: the receiver, or the array. */
  List<Slot> ofFirstOperand(Method in, AbstractInsnNode instruction, Part part) {
    return in.operands().makers(instruction, 0).stream()
        .map(maker -> new Slot(holderOf(part == Part.CONTENTS ? tableOf(in, maker) : maker), part))
        .toList();
  }

  /** The fields that an element may have been taken from, directly or through an iterator. */
  List<Field> containersOf(Method in, AbstractInsnNode element) {
    List<Field> containers = new ArrayList<>();
    for (AbstractInsnNode container : in.operands().makers(element, 0)) {
      boolean iterator = container instanceof MethodInsnNode call && call.name.equals("iterator");
      List<AbstractInsnNode> sources =
          iterator ? in.operands().makers(container, 0) : List.of(container);
      for (AbstractInsnNode source : sources) {
        Field field = fieldRead(source);
        if (field != null) {
          containers.add(field);
        }
      }
    }
    return containers;
  }

  /** What a row holds counts as held by its table. */
  private static AbstractInsnNode tableOf(Method in, AbstractInsnNode container) {
    List<AbstractInsnNode> table =
        container.getOpcode() == Opcodes.AALOAD ? in.operands().makers(container, 0) : List.of();
    return table.size() == 1 ? table.get(0) : container;
  }

  /** The fields that an instruction may fill, with those that the method it calls may. */
  Set<Slot> filledBy(Method in, AbstractInsnNode instruction) {
    return filledBy(in, instruction, 0);
  }

  private Set<Slot> filledBy(Method in, AbstractInsnNode instruction, int depth) {
    if (Instructions.writesField(instruction)) {
      Field field = classes.field((FieldInsnNode) instruction);
      Part part = partFilled(field, Instructions.constantBefore(instruction));
      Slot value = new Slot(field, Part.VALUE);
      return part == null ? Set.of(value) : Set.of(value, new Slot(field, part));
    }
    Set<Slot> filled = new HashSet<>();
    if (stores(instruction) && !Instructions.isNull(Instructions.constantBefore(instruction))) {
      filled.addAll(ofFirstOperand(in, instruction, Part.CONTENTS));
      filled.removeIf(slot -> !(slot.holder() instanceof Field));
    }
    if (instruction instanceof MethodInsnNode call
        && depth < MAX_CALL_DEPTH
        && !call.name.equals("<init>")
        && ClassPath.isJdk(call.owner) == ClassPath.isJdk(in.owner.name)) {
      Method callee = classes.declared(call);
      if (callee != null) {
        filled.addAll(filledBy(new Callee(callee, depth + 1)));
      }
    }
    return filled;
  }

  private Set<Slot> filledBy(Callee callee) {
    Set<Slot> filled = filledByCallee.get(callee);
    if (filled == null) {
      filled = new HashSet<>();
      for (AbstractInsnNode instruction : callee.method().code()) {
        if (mayChangeState(instruction)) {
          filled.addAll(filledBy(callee.method(), instruction, callee.depth()));
        }
      }
      filledByCallee.put(callee, filled);
    }
    return filled;
  }

  static boolean mayChangeState(AbstractInsnNode instruction) {
    return Instructions.writesField(instruction)
        || instruction instanceof MethodInsnNode
        || instruction.getOpcode() == Opcodes.AASTORE;
  }

  private static @Nullable Part partFilled(Field field, List<AbstractInsnNode> value) {
    Integer constant = Instructions.constant(value);
    return switch (Type.getType(field.descriptor()).getSort()) {
      case Type.OBJECT, Type.ARRAY -> Instructions.isNull(value) ? null : Part.OBJECT;
      case Type.BOOLEAN -> constant == null ? null : constant == 0 ? Part.FALSE : Part.TRUE;
      case Type.INT, Type.LONG -> constant == null ? Part.NUMBER : null;
      default -> null;
    };
  }

  /** The slots that an instruction empties, so that they will be filled again. */
  List<Slot> emptiedBy(Method in, AbstractInsnNode instruction) {
    List<Slot> emptied = new ArrayList<>();
    if (Instructions.writesField(instruction)) {
      Field field = classes.field((FieldInsnNode) instruction);
      List<AbstractInsnNode> value = Instructions.constantBefore(instruction);
      if (Instructions.isNull(value)) {
        emptied.add(new Slot(field, Part.OBJECT));
      } else if (field.descriptor().equals("Z")) {
        emptied.addAll(List.of(new Slot(field, Part.TRUE), new Slot(field, Part.FALSE)));
        emptied.removeIf(slot -> slot.part() == partFilled(field, value));
      }
      emptied.add(new Slot(field, Part.VALUE));
    } else if (takes(instruction)
        || (storesElements(instruction)
            && Instructions.isNull(Instructions.constantBefore(instruction)))) {
      emptied.addAll(ofFirstOperand(in, instruction, Part.CONTENTS));
    }
    return emptied;
  }

  private static boolean storesElements(AbstractInsnNode instruction) {
    return instruction.getOpcode() == Opcodes.AASTORE
        || (instruction instanceof MethodInsnNode call
            && call.owner.equals("java/util/Arrays")
            && call.name.equals("fill"));
  }
}
