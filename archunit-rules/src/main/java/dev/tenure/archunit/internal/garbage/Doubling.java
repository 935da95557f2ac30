package dev.tenure.archunit.internal.garbage;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Recognises {@code items = Arrays.copyOf(items, 2 * items.length)}. Whatever guards it, that
 * cannot go on for long.
 */
final class Doubling {
  private static final int MAX_TERM_DEPTH = 4;

  private final Slots slots;
  private final Method method;

  Doubling(Slots slots, Method method) {
    this.slots = slots;
    this.method = method;
  }

  /** Whether an instruction makes an array to replace one that is a fraction of its size. */
  boolean isAt(AbstractInsnNode maker) {
    if (!Instructions.makesArray(maker) && !calls(maker, "java/util/Arrays", "copyOf")) {
      return false;
    }
    for (AbstractInsnNode user : method.operands().users(maker)) {
      if (Instructions.writesField(user)
          && multiplies(method.operands().lastMakers(maker), (FieldInsnNode) user, 0)) {
        return true;
      }
    }
    return false;
  }

  private boolean multiplies(List<AbstractInsnNode> size, FieldInsnNode array, int depth) {
    if (size.size() != 1 || depth > MAX_TERM_DEPTH) {
      return false;
    }
    AbstractInsnNode term = size.get(0);
    List<AbstractInsnNode> left = method.operands().makers(term, 0);
    List<AbstractInsnNode> right = method.operands().makers(term, 1);
    if (term.getOpcode() == Opcodes.IMUL || term.getOpcode() == Opcodes.ISHL) {
      return isLengthOf(left, array) || isLengthOf(right, array);
    }
    return (term.getOpcode() == Opcodes.IADD || calls(term, "java/lang/Math", "max"))
        && (multiplies(left, array, depth + 1) || multiplies(right, array, depth + 1));
  }

  private boolean isLengthOf(List<AbstractInsnNode> term, FieldInsnNode array) {
    return term.size() == 1
        && term.get(0).getOpcode() == Opcodes.ARRAYLENGTH
        && method.operands().makers(term.get(0), 0).stream()
            .allMatch(measured -> slots.fieldOf(array).equals(slots.fieldRead(measured)));
  }

  private static boolean calls(AbstractInsnNode instruction, String owner, String name) {
    return instruction instanceof MethodInsnNode call
        && call.owner.equals(owner)
        && call.name.equals(name);
  }
}
