package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Graph.Edge;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * A branch on {@code value == null}, or on {@code null == value}, which compiles differently.
 *
 * @param value what made the value
 */
record NullTest(List<AbstractInsnNode> value, Edge isNull) {
  static @Nullable NullTest at(Method in, AbstractInsnNode branch) {
    int opcode = branch.getOpcode();
    boolean compares = opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE;
    if (opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL
        || (compares && Instructions.isNull(in.operands().makers(branch, 0)))) {
      boolean jumpsIfNull = opcode == Opcodes.IFNULL || opcode == Opcodes.IF_ACMPEQ;
      return new NullTest(
          in.operands().lastMakers(branch), in.graph().edge(in.indexOf(branch), jumpsIfNull));
    }
    return null;
  }
}
