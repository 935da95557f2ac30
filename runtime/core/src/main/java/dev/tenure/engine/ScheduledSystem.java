package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A system's place in a manager. */
final class ScheduledSystem {
  final GameSystem system;
  final Phase phase;
  final @Nullable Author author;
  final List<Class<? extends GameSystem>> runsAfter;
  boolean enabled = true;

  ScheduledSystem(GameSystem system, Phase phase, @Nullable Author author) {
    this.system = system;
    this.phase = phase;
    this.author = author;
    RunsAfter annotation = system.getClass().getAnnotation(RunsAfter.class);
    this.runsAfter =
        annotation == null ? Collections.emptyList() : Arrays.asList(annotation.value());
  }

  /** The systems of one phase in running order. A cycle throws. */
  static List<ScheduledSystem> order(List<ScheduledSystem> added, Phase phase) {
    List<ScheduledSystem> peers =
        added.stream().filter(entry -> entry.phase == phase).collect(Collectors.toList());
    return DependencyOrder.sort(
        peers, entry -> entry.predecessors(peers), entry -> entry.system.getClass().getName());
  }

  private Collection<ScheduledSystem> predecessors(List<ScheduledSystem> peers) {
    List<ScheduledSystem> found = new ArrayList<>();
    for (Class<? extends GameSystem> type : runsAfter) {
      for (ScheduledSystem peer : peers) {
        // A system that names its own base class means the others of that family.
        boolean sameKind = peer.system.getClass().equals(system.getClass());
        if (type.isInstance(peer.system) && (!sameKind || type.equals(system.getClass()))) {
          found.add(peer);
        }
      }
    }
    return found;
  }
}
