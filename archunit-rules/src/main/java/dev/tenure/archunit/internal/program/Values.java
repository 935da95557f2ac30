package dev.tenure.archunit.internal.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The {@link Operands} of one routine, in terms of its sites. */
final class Values {
  private final Map<Site, List<List<Site>>> operands = new HashMap<>();
  private final Map<Site, List<Use>> uses = new HashMap<>();

  Values(Routine routine, MethodNode method) {
    Map<AbstractInsnNode, Site> sites = new HashMap<>();
    routine.sites().forEach(site -> sites.put(site.instruction(), site));
    Operands traced = new Operands(routine.owner().replace('.', '/'), method);
    for (Site site : routine.sites()) {
      List<List<Site>> all = new ArrayList<>();
      for (int position = 0, count = site.operandCount(); position < count; position++) {
        List<Site> makers =
            traced.makers(site.instruction(), position).stream()
                .map(
                    maker ->
                        maker instanceof Operands.Parameter parameter
                            ? routine.parameters().get(parameter.position())
                            : sites.get(maker))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(Site::index))
                .toList();
        all.add(makers);
        for (Site maker : makers) {
          uses.computeIfAbsent(maker, unused -> new ArrayList<>())
              .add(new Use(site, position, null));
        }
      }
      operands.put(site, all);
    }
  }

  List<Site> operand(Site site, int position) {
    List<List<Site>> all = operands.getOrDefault(site, List.of());
    return position < all.size() ? all.get(position) : List.of();
  }

  List<Use> uses(Site maker) {
    return uses.getOrDefault(maker, List.of());
  }
}
