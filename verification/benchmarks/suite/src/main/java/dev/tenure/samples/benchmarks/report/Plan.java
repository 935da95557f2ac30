package dev.tenure.samples.benchmarks.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one run measures.
 *
 * @param rows the rows to compare, by JDK
 */
record Plan(Map<Jdk, List<Row>> rows, boolean growth, boolean footprint, boolean swarm) {
  /**
   * The parts with these comma-separated names, or {@code all}, or the {@code targets} alone. The
   * older JDK gets the pool rows.
   */
  static Plan of(String names, Optional<Jdk> older) {
    List<Row> all = Stream.concat(Rows.POOLS.stream(), Rows.MEMORY.stream()).toList();
    if (names.equals("targets")) {
      List<Row> held =
          all.stream()
              .filter(row -> row.peers().getFirst().target() > 0)
              .map(Row::withMainPeers)
              .toList();
      return new Plan(Map.of(Jdk.current(), held), false, false, true);
    }
    List<String> known =
        Stream.concat(all.stream().map(Row::name), Stream.of("growth", "footprint", "swarm"))
            .distinct()
            .toList();
    List<String> wanted = names.equals("all") ? known : List.of(names.split(",", -1));
    for (String name : wanted) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException("There is no benchmark '" + name + "'; use " + known);
      }
    }
    Map<Jdk, List<Row>> rows = new LinkedHashMap<>();
    rows.put(Jdk.current(), named(all, wanted));
    older.ifPresent(jdk -> rows.put(jdk, named(Rows.POOLS, wanted)));
    rows.values().removeIf(List::isEmpty);
    return new Plan(
        rows, wanted.contains("growth"), wanted.contains("footprint"), wanted.contains("swarm"));
  }

  /** Every trial that is timed, once, with the sides of a comparison close together. */
  List<Trial> trials() {
    List<Trial> trials = new ArrayList<>();
    rows.forEach(
        (jdk, ofJdk) -> {
          for (Row row : ofJdk) {
            row.contestants().forEach(who -> trials.add(new Trial(jdk, who, row.scene())));
          }
        });
    if (growth) {
      for (Series series : Rows.GROWTH) {
        series
            .scenes()
            .forEach(at -> trials.add(new Trial(Jdk.current(), series.contestant(), at)));
      }
    }
    return trials.stream().distinct().toList();
  }

  /**
   * The forks in order. A pass runs each trial once, and every other pass runs backwards, so that a
   * machine whose speed drifts favours neither side. Garbage without escape analysis does not vary,
   * and gets one fork.
   */
  List<Trial> forks(int passes) {
    List<Trial> forks = new ArrayList<>();
    for (int pass = 0; pass < passes; pass++) {
      forks.addAll(pass % 2 == 0 ? trials() : trials().reversed());
    }
    rows.forEach(
        (jdk, ofJdk) -> {
          for (Row row : ofJdk) {
            forks.add(new Trial(jdk, row.tenure(), row.scene()).withoutEscapeAnalysis());
          }
        });
    return forks;
  }

  private static List<Row> named(List<Row> rows, List<String> names) {
    return rows.stream().filter(row -> names.contains(row.name())).toList();
  }
}
