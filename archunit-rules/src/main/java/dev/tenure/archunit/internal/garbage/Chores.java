package dev.tenure.archunit.internal.garbage;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the work that no library does frame after frame of its own accord, such as loading a file,
 * compiling a shader or logging a warning. A library's branch that leads to it is taken rarely,
 * whatever its condition. The program's own code gets no such trust.
 */
final class Chores {
  private static final int MAX_DEPTH = 4;

  private final ClassPath classes;
  private final Limits limits;
  private final Map<Method, Boolean> answers = new HashMap<>();

  Chores(ClassPath classes, Limits limits) {
    this.classes = classes;
    this.limits = limits;
  }

  /** The instructions of a method that do a chore. */
  BitSet in(Method method) {
    return in(method, 0);
  }

  private BitSet in(Method method, int depth) {
    BitSet chores = new BitSet();
    if (isOfALibrary(method)) {
      for (AbstractInsnNode instruction : method.code()) {
        if (isChore(instruction, depth)) {
          chores.set(method.indexOf(instruction));
        }
      }
    }
    return chores;
  }

  /** Whether a library calls a method that does a chore, and the program did not ask for one. */
  boolean isStartedBy(Method caller, Method callee) {
    return isOfALibrary(caller) && alwaysDoesOne(callee, 0) && !alwaysDoesOne(caller, 0);
  }

  private boolean isOfALibrary(Method method) {
    return !ClassPath.isJdk(method.owner.name) && limits.isLibrary(method.ownerName());
  }

  private boolean isChore(AbstractInsnNode instruction, int depth) {
    if (instruction instanceof FieldInsnNode field) {
      return limits.isChore(field.owner, field.name);
    }
    if (!(instruction instanceof MethodInsnNode call)) {
      return false;
    }
    if (limits.isChore(call.owner, call.name)) {
      return true;
    }
    Method callee = ClassPath.isJdk(call.owner) ? null : classes.declared(call);
    return callee != null && alwaysDoesOne(callee, depth + 1);
  }

  private boolean alwaysDoesOne(Method method, int depth) {
    Boolean always = answers.get(method);
    if (always == null && depth <= MAX_DEPTH) {
      answers.put(method, false);
      BitSet chores = in(method, depth);
      always = !chores.isEmpty() && !method.graph().toExit(chores, Set.of()).get(0);
      answers.put(method, always);
    }
    return always != null && always;
  }
}
