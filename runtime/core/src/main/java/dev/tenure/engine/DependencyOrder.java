package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A stable topological sort: of the items that are ready, the earliest goes next. */
final class DependencyOrder {
  private DependencyOrder() {}

  /** Sorts items, told apart by identity. A cycle throws, with its members named. */
  static <T> List<T> sort(
      List<T> items, Function<T, Collection<T>> prerequisites, Function<T, String> name) {
    IdentityHashMap<T, Integer> positions = new IdentityHashMap<>();
    List<List<Integer>> needs = new ArrayList<>();
    List<List<Integer>> neededBy = new ArrayList<>();
    for (T item : items) {
      positions.put(item, needs.size());
      needs.add(new ArrayList<>());
      neededBy.add(new ArrayList<>());
    }
    PriorityQueue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < items.size(); i++) {
      for (T prerequisite : prerequisites.apply(items.get(i))) {
        int position = Objects.requireNonNull(positions.get(prerequisite));
        needs.get(i).add(position);
        neededBy.get(position).add(i);
      }
      if (needs.get(i).isEmpty()) {
        ready.add(i);
      }
    }
    List<T> sorted = new ArrayList<>();
    while (!ready.isEmpty()) {
      Integer next = ready.remove();
      sorted.add(items.get(next));
      for (int dependent : neededBy.get(next)) {
        needs.get(dependent).remove(/* element */ next);
        if (needs.get(dependent).isEmpty()) {
          ready.add(dependent);
        }
      }
    }
    if (sorted.size() < items.size()) {
      throw new IllegalStateException(
          cycle(needs).stream()
              .map(i -> name.apply(items.get(i)))
              .collect(Collectors.joining(" -> ", "Dependency cycle: ", "")));
    }
    return sorted;
  }

  /** Whatever still waits does so for another that waits, so any walk ends in a cycle. */
  private static List<Integer> cycle(List<List<Integer>> unmet) {
    int at = 0;
    while (unmet.get(at).isEmpty()) {
      at++;
    }
    List<Integer> walk = new ArrayList<>();
    while (!walk.contains(at)) {
      walk.add(at);
      at = unmet.get(at).get(0);
    }
    walk.add(at);
    return walk.subList(walk.indexOf(at), walk.size());
  }
}
