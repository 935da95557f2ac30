package dev.tenure.archunit.internal.garbage;

import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;

/** An instruction in its method. */
record Place(Method method, AbstractInsnNode instruction) {
  /** What made its last operand, which for a store is the value. */
  List<AbstractInsnNode> storedValue() {
    return method.operands().lastMakers(instruction);
  }

  boolean isInInitialiser() {
    return method.name().startsWith("<");
  }
}
