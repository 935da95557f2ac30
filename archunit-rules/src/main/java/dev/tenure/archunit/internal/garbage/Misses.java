package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Finds where a method adds to a container what it has searched for in vain. No single test guards
 * that, so it is told by what the method returns: an element, or what it has just put in.
 *
 * <pre>{@code
 * for (Shader shader : shaders) if (shader.fits(mesh)) return shader;
 * Shader made = compile(mesh);
 * shaders.add(made);
 * return made;
 * }</pre>
 */
final class Misses {
  private final Map<Slot, BitSet> stores = new HashMap<>();

  Misses(Slots slots, Method method) {
    List<AbstractInsnNode> results = method.results();
    if (results.size() < 2) {
      return;
    }
    Set<Slot> searched = new HashSet<>();
    for (AbstractInsnNode result : results) {
      for (Field container : slots.containersOf(method, result)) {
        searched.add(new Slot(container, Part.CONTENTS));
      }
    }
    for (AbstractInsnNode result : results) {
      for (AbstractInsnNode user : method.operands().users(result)) {
        if (Slots.stores(user) && method.operands().lastMakers(user).equals(List.of(result))) {
          for (Slot slot : slots.ofFirstOperand(method, user, Part.CONTENTS)) {
            if (searched.contains(slot)) {
              stores.computeIfAbsent(slot, unused -> new BitSet()).set(method.indexOf(user));
            }
          }
        }
      }
    }
  }

  /** Whether the answer of {@link #stores} changes with these slots. */
  boolean dependsOn(Set<Slot> emptied) {
    return !Collections.disjoint(stores.keySet(), emptied);
  }

  /** The instructions that add to a container which stays filled. */
  BitSet stores(Predicate<Slot> emptiedAgain) {
    BitSet lasting = new BitSet();
    stores.forEach(
        (slot, instructions) -> {
          if (!emptiedAgain.test(slot)) {
            lasting.or(instructions);
          }
        });
    return lasting;
  }
}
