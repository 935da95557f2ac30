package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Allocation.Cause;
import dev.tenure.archunit.internal.program.Types;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Recognises what one instruction allocates, and names it as the programmer wrote it. */
final class Allocations {
  static final String SEGMENT = "java/lang/foreign/MemorySegment";

  private static final String STRING = "java/lang/String";
  private static final String BUILDER = "java/lang/StringBuilder";
  private static final Allocation CONCATENATION =
      new Allocation(Cause.STRING, "a string by concatenation", STRING);

  private static final Set<String> BOXES =
      Set.of("Character", "Short", "Integer", "Long", "Float", "Double");

  /** By the operand of {@code NEWARRAY}, from {@link Opcodes#T_BOOLEAN} on. */
  private static final List<String> PRIMITIVES =
      List.of("boolean", "char", "float", "double", "byte", "short", "int", "long");

  private final ClassPath classes;

  Allocations(ClassPath classes) {
    this.classes = classes;
  }

  /** Null for a call that has to be followed to tell. */
  @Nullable Allocation at(Method in, AbstractInsnNode instruction) {
    if (instruction.getOpcode() == Opcodes.NEW) {
      String type = ((TypeInsnNode) instruction).desc;
      return type.equals(BUILDER) && isConcatenation(in, instruction)
          ? CONCATENATION
          : object(type);
    }
    if (Instructions.makesArray(instruction)) {
      return array(in, instruction);
    }
    if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return dynamic(dynamic);
    }
    return instruction instanceof MethodInsnNode call ? call(in, call) : null;
  }

  Allocation object(String type) {
    return classes.isSubtype(type, "java/util/Iterator")
        ? new Allocation(Cause.ITERATOR, "an iterator", type)
        : new Allocation(Cause.OBJECT, "a new " + type.replace('/', '.'), type);
  }

  /** What a method that is not followed allocates for its caller. */
  Allocation inside(Method callee, MethodInsnNode call, boolean returned) {
    Type result = Type.getReturnType(callee.descriptor());
    String type = returned ? result.getInternalName() : "java/lang/Object";
    String owner =
        callee.isVirtual() && callee.name().equals(call.name) ? call.owner : callee.owner.name;
    String by = " with " + Types.shortName(owner.replace('/', '.')) + "." + callee.name() + "()";
    if (!returned) {
      return new Allocation(Cause.CALL, "memory" + by, type);
    }
    if (classes.isSubtype(type, "java/util/Iterator")) {
      return new Allocation(Cause.ITERATOR, "an iterator" + by, type);
    }
    Cause cause = type.equals(STRING) ? Cause.STRING : Cause.CALL;
    return new Allocation(cause, "a new " + result.getClassName() + by, type);
  }

  /** Whether it is a call of a method such as {@code Integer.valueOf(int)}. */
  static boolean boxes(MethodInsnNode call) {
    return call.name.equals("valueOf")
        && call.owner.startsWith("java/lang/")
        && BOXES.contains(call.owner.substring("java/lang/".length()))
        && call.desc.charAt(2) == ')';
  }

  /** The box that a value needs on its way from one type to another. */
  static @Nullable Allocation conversion(Type from, Type to) {
    if (!Instructions.isReference(to)) {
      return null;
    }
    return switch (from.getSort()) {
      case Type.SHORT -> box("java/lang/Short");
      case Type.INT -> box("java/lang/Integer");
      case Type.LONG -> box("java/lang/Long");
      case Type.FLOAT -> box("java/lang/Float");
      case Type.DOUBLE -> box("java/lang/Double");
      default -> null;
    };
  }

  private static Allocation box(String type) {
    return new Allocation(Cause.BOXING, "a new " + type.replace('/', '.') + " by boxing", type);
  }

  /** Up to Java 8, and for Android, {@code a + b} compiles to a chain of appends. */
  private static boolean isConcatenation(Method in, AbstractInsnNode builder) {
    List<AbstractInsnNode> users = in.operands().users(builder);
    while (!users.isEmpty() && users.get(users.size() - 1) instanceof MethodInsnNode call) {
      if (!call.name.equals("append")) {
        return call.name.equals("toString");
      }
      List<AbstractInsnNode> next = in.operands().users(call);
      users = next.size() == 1 && in.indexOf(next.get(0)) > in.indexOf(call) ? next : List.of();
    }
    return false;
  }

  private Allocation array(Method in, AbstractInsnNode instruction) {
    String name;
    if (instruction instanceof IntInsnNode primitive) {
      name = PRIMITIVES.get(primitive.operand - Opcodes.T_BOOLEAN) + "[]";
    } else if (instruction instanceof TypeInsnNode element) {
      name = Type.getObjectType(element.desc).getClassName() + "[]";
    } else {
      name = Type.getType(((MultiANewArrayInsnNode) instruction).desc).getClassName();
    }
    for (AbstractInsnNode user : in.operands().users(instruction)) {
      Method callee = user instanceof MethodInsnNode call ? classes.declared(call) : null;
      if (callee != null
          && callee.has(Opcodes.ACC_VARARGS)
          && in.operands().lastMakers(user).contains(instruction)) {
        String what = "a varargs array (" + name + ") for " + callee.shortName();
        return new Allocation(Cause.VARARGS, what, "[");
      }
    }
    return new Allocation(Cause.ARRAY, "a new array (" + name + ")", "[");
  }

  private static @Nullable Allocation dynamic(InvokeDynamicInsnNode call) {
    if (Instructions.lambdaBody(call) != null) {
      String type = Type.getReturnType(call.desc).getInternalName();
      return call.desc.startsWith("()")
          ? null
          : new Allocation(Cause.LAMBDA, "a capturing lambda", type);
    }
    if (call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
      return CONCATENATION;
    }
    return call.name.equals("toString")
        ? new Allocation(Cause.STRING, "a string of a record", STRING)
        : null;
  }

  private @Nullable Allocation call(Method in, MethodInsnNode call) {
    if (call.owner.startsWith("[") && call.name.equals("clone")) {
      return new Allocation(Cause.ARRAY, "a copy of an array with clone()", "[");
    }
    if (call.name.equals("values")
        && call.desc.equals("()[L" + call.owner + ";")
        && !Instructions.hasReceiver(call)
        && classes.has(call.owner, Opcodes.ACC_ENUM)) {
      String name = Types.shortName(call.owner.replace('/', '.'));
      return new Allocation(Cause.ENUM_VALUES, "an array with " + name + ".values()", "[");
    }
    if (call.owner.equals(SEGMENT) && call.name.equals("asSlice")) {
      return object(SEGMENT);
    }
    if (boxes(call)) {
      Integer value = Instructions.constant(in.operands().makers(call, 0));
      boolean cached = value != null && value >= Byte.MIN_VALUE && value <= Byte.MAX_VALUE;
      return cached ? null : box(call.owner);
    }
    return null;
  }
}
