package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Callees.Callee;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Sums up a method whose insides are of no use in a report, as the JDK's are. Such code is full of
 * rare paths, so only two things count: an object that it may return, and one that it always makes.
 */
final class BlackBoxes {
  /** What a call costs its caller. */
  enum Effect {
    NONE,
    ALWAYS_ALLOCATES,
    RETURNS_NEW
  }

  private static final int MAX_DEPTH = 12;
  private static final Set<String> ALLOCATING_NATIVES =
      Set.of("clone", "newArray", "multiNewArray", "allocateInstance");

  private final Allocations allocations;
  private final SteadyState steady;
  private final Callees callees;
  private final Predicate<Method> isBlackBox;
  private final Map<Call, Effect> effects = new HashMap<>();
  private int depth;

  BlackBoxes(
      Allocations allocations, SteadyState steady, Callees callees, Predicate<Method> isBlackBox) {
    this.allocations = allocations;
    this.steady = steady;
    this.callees = callees;
    this.isBlackBox = isBlackBox;
  }

  Effect effectOf(Call call) {
    Effect effect = effects.get(call);
    if (effect == null && depth < MAX_DEPTH) {
      effects.put(call, Effect.NONE);
      depth++;
      effect = find(call);
      depth--;
      effects.put(call, effect);
    }
    return effect == null ? Effect.NONE : effect;
  }

  private Effect find(Call call) {
    Method method = call.method();
    if (method.has(Opcodes.ACC_NATIVE) || method.name().equals("newInstance")) {
      boolean allocates =
          ALLOCATING_NATIVES.contains(method.name()) || method.name().equals("newInstance");
      return allocates ? Effect.RETURNS_NEW : Effect.NONE;
    }
    if (method.isLeaf()) {
      return Effect.NONE;
    }
    // The JVM has its own code for Math.sin and the like, and a logger is made once for each name.
    if (method.owner.name.equals("java/lang/Math") || method.name().equals("getLogger")) {
      return Effect.NONE;
    }
    List<AbstractInsnNode> instructions = steady.instructionsOf(call);
    for (AbstractInsnNode instruction : instructions) {
      if (method.returns(instruction) && effectOf(call, instruction) == Effect.RETURNS_NEW) {
        return Effect.RETURNS_NEW;
      }
    }
    for (AbstractInsnNode instruction : instructions) {
      if (Instructions.callsOrAllocates(instruction)
          && isOnEveryPath(method, instruction)
          && effectOf(call, instruction) != Effect.NONE
          && !(instruction instanceof MethodInsnNode inner
              && returnsNewOnlySometimes(call, inner))) {
        return Effect.ALWAYS_ALLOCATES;
      }
    }
    return Effect.NONE;
  }

  /** Such a result may be rare, and here it is not the caller's. */
  private boolean returnsNewOnlySometimes(Call in, MethodInsnNode call) {
    return allocations.at(in.method(), call) == null
        && callees.of(in, call).stream()
            .map(Callee::method)
            .anyMatch(target -> target.results().size() > 1);
  }

  private static boolean isOnEveryPath(Method method, AbstractInsnNode instruction) {
    BitSet avoided = new BitSet();
    avoided.set(method.indexOf(instruction));
    return !method.graph().toExit(avoided, Set.of()).get(0);
  }

  private Effect effectOf(Call in, AbstractInsnNode instruction) {
    if (allocations.at(in.method(), instruction) != null) {
      return Effect.RETURNS_NEW;
    }
    Effect worst = Effect.NONE;
    if (instruction instanceof MethodInsnNode call && !Allocations.boxes(call)) {
      for (Callee target : callees.of(in, call)) {
        if (isBlackBox.test(target.method())) {
          Effect effect = effectOf(target.call());
          worst = effect.compareTo(worst) > 0 ? effect : worst;
        }
      }
    }
    return worst;
  }
}
