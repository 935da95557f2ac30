package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Graph.Edge;
import dev.tenure.archunit.internal.garbage.Guards.Guard;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the guards that compare a field with a value, to tell whether some work has been done.
 *
 * <pre>{@code
 * if (buffer == -1) buffer = upload(new float[n]);                 // an id
 * if (score != shown) { shown = score; text = "Score " + score; }  // a copy
 * }</pre>
 */
final class Markers {
  private final Slots slots;
  private final Method method;

  Markers(Slots slots, Method method) {
    this.slots = slots;
    this.method = method;
  }

  /** The guards of a conditional jump. */
  List<Guard> at(AbstractInsnNode branch) {
    int opcode = branch.getOpcode();
    List<Guard> guards = new ArrayList<>();
    switch (opcode) {
      case Opcodes.IF_ICMPEQ, Opcodes.IF_ACMPEQ -> compare(branch, edge(branch, true), guards);
      case Opcodes.IF_ICMPNE, Opcodes.IF_ACMPNE -> compare(branch, edge(branch, false), guards);
      case Opcodes.IFLT, Opcodes.IFGE ->
          addId(operand(branch, 0), edge(branch, opcode == Opcodes.IFLT), guards);
      case Opcodes.IFEQ, Opcodes.IFNE -> {
        AbstractInsnNode test = operand(branch, 0);
        Edge isZero = edge(branch, opcode == Opcodes.IFEQ);
        if (test instanceof MethodInsnNode call && call.name.equals("equals")) {
          compare(test, method.graph().opposite(isZero), guards);
        } else if (test != null
            && test.getOpcode() >= Opcodes.LCMP
            && test.getOpcode() <= Opcodes.DCMPG) {
          compare(test, isZero, guards);
        } else {
          addId(test, isZero, guards);
        }
      }
      default -> {}
    }
    return guards;
  }

  private void compare(AbstractInsnNode comparison, Edge equal, List<Guard> into) {
    for (int side = 0; side < 2; side++) {
      AbstractInsnNode marker = operand(comparison, side);
      AbstractInsnNode value = operand(comparison, 1 - side);
      Field field = marker == null ? null : slots.fieldRead(marker);
      if (field == null || value == null) {
        continue;
      }
      Integer constant = Instructions.constant(value);
      if (constant != null && constant <= 0) {
        addId(marker, equal, into);
      } else if (constant == null && copies(slots.holderOf(value), field)) {
        Edge differs = method.graph().opposite(equal);
        Slot original = new Slot(slots.holderOf(value), Part.VALUE);
        into.add(new Guard(equal.from(), new Slot(field, Part.VALUE), differs, false, original));
      }
    }
  }

  private void addId(@Nullable AbstractInsnNode marker, Edge isUnset, List<Guard> into) {
    Field field = marker == null ? null : slots.fieldRead(marker);
    if (field != null && (field.descriptor().equals("I") || field.descriptor().equals("J"))) {
      into.add(new Guard(isUnset.from(), new Slot(field, Part.VALUE), isUnset, false));
    }
  }

  /** Whether the method stores the value in the field, and does not change the value itself. */
  private boolean copies(Object source, Field copy) {
    boolean copies = false;
    for (AbstractInsnNode instruction : method.code()) {
      if (Instructions.writesField(instruction)) {
        Field written = slots.fieldOf((FieldInsnNode) instruction);
        if (written.equals(source)) {
          return false;
        }
        copies |=
            written.equals(copy)
                && method.operands().lastMakers(instruction).stream()
                    .allMatch(stored -> slots.holderOf(stored).equals(source));
      }
    }
    return copies;
  }

  private @Nullable AbstractInsnNode operand(AbstractInsnNode user, int position) {
    List<AbstractInsnNode> makers = method.operands().makers(user, position);
    return makers.size() == 1 ? makers.get(0) : null;
  }

  private Edge edge(AbstractInsnNode branch, boolean jumps) {
    return method.graph().edge(method.indexOf(branch), jumps);
  }
}
