package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Dispatch.Target;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the program's calls that make or set another screen. A branch that leads to one is not
 * taken frame after frame.
 *
 * <p>It starts at the calls that do so themselves, and climbs to each caller that has no way around
 * them.
 */
final class ScreenChanges {
  private final ClassPath classes;
  private final Dispatch dispatch;
  private final Map<String, String> changers;
  private final Map<Method, BitSet> changes = new HashMap<>();
  private final Set<Method> alwaysChange = new HashSet<>();

  ScreenChanges(ClassPath classes, Index index, Dispatch dispatch, Limits limits) {
    this.classes = classes;
    this.dispatch = dispatch;
    changers = limits.screenChangers();
    Deque<Place> candidates = new ArrayDeque<>();
    changers.forEach(
        (name, framework) -> {
          candidates.addAll(index.mentionsOf(framework, name));
          for (String type : index.concreteSubtypes(framework)) {
            candidates.addAll(index.mentionsOf(type, name));
          }
        });
    while (!candidates.isEmpty()) {
      Place place = candidates.remove();
      Method caller = place.method();
      if (place.instruction() instanceof InvokeDynamicInsnNode lambda) {
        // A lambda is called by the name of its interface's method.
        index.mentionsOf(caller.owner.name, lambda.name).stream()
            .filter(each -> each.instruction() instanceof MethodInsnNode)
            .forEach(candidates::add);
      } else if (place.instruction() instanceof MethodInsnNode call && changesScreen(call)) {
        BitSet known = changes.computeIfAbsent(caller, unused -> new BitSet());
        known.set(caller.indexOf(call));
        if (!caller.graph().toExit(known, Set.of()).get(0) && alwaysChange.add(caller)) {
          candidates.addAll(index.mentionsOf(caller.owner.name, caller.name()));
        }
      }
    }
  }

  /** The instructions of a method that change the screen. */
  BitSet in(Method method) {
    return changes.getOrDefault(method, new BitSet());
  }

  private boolean changesScreen(MethodInsnNode call) {
    String framework = changers.get(call.name);
    if (framework != null && classes.isSubtype(call.owner, framework)) {
      return true;
    }
    List<Target> targets = dispatch.targets(call, Set.of());
    return !targets.isEmpty()
        && targets.stream().allMatch(target -> alwaysChange.contains(target.method()));
  }
}
