package dev.tenure.archunit.internal.garbage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What can be told from an instruction alone. */
final class Instructions {
  private Instructions() {}

  /** The method that a lambda or a method reference runs. */
  static @Nullable Handle lambdaBody(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode dynamic
            && dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && dynamic.bsmArgs[1] instanceof Handle body
        ? body
        : null;
  }

  /** The value of an integer or boolean constant. */
  static @Nullable Integer constant(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return opcode - Opcodes.ICONST_0;
    }
    if (opcode == Opcodes.LCONST_0 || opcode == Opcodes.LCONST_1) {
      return opcode - Opcodes.LCONST_0;
    }
    if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
      return ((IntInsnNode) instruction).operand;
    }
    if (instruction instanceof LdcInsnNode load && load.cst instanceof Long wide) {
      return wide == wide.intValue() ? Integer.valueOf(wide.intValue()) : null;
    }
    return instruction instanceof LdcInsnNode load && load.cst instanceof Integer value
        ? value
        : null;
  }

  /** The value of an operand that is always the same constant. */
  static @Nullable Integer constant(List<AbstractInsnNode> makers) {
    return makers.size() == 1 ? constant(makers.get(0)) : null;
  }

  static boolean isNull(List<AbstractInsnNode> makers) {
    return makers.size() == 1 && makers.get(0).getOpcode() == Opcodes.ACONST_NULL;
  }

  static boolean readsField(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
  }

  static boolean writesField(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
  }

  static boolean makesArray(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == Opcodes.NEWARRAY
        || opcode == Opcodes.ANEWARRAY
        || opcode == Opcodes.MULTIANEWARRAY;
  }

  static boolean callsOrAllocates(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.NEW) || makesArray(instruction);
  }

  /** What a store stores, as far as it is a constant. That needs no analysis of the method. */
  static List<AbstractInsnNode> constantBefore(AbstractInsnNode store) {
    return List.of(store.getPrevious());
  }

  static boolean isReturn(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
  }

  static boolean hasReceiver(MethodInsnNode call) {
    return call.getOpcode() != Opcodes.INVOKESTATIC;
  }

  static boolean isReference(Type type) {
    return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
  }
}
