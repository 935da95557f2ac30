package dev.tenure.checks.flow.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GuardsTest {
  /** A guard over six tests, and its truth table with one bit for each of the 64 paths. */
  private record Pair(int guard, long table) {}

  @Test
  void agreesWithTruthTablesAndGivesEqualSetsOneNumber() {
    Guards guards = new Guards(Integer.MAX_VALUE);
    List<Pair> known = new ArrayList<>();
    for (int test = 0; test < 6; test++) {
      long table = 0;
      for (int path = 0; path < 64; path++) {
        table |= (long) ((path >> test) & 1) << path;
      }
      known.add(new Pair(guards.fresh(), table));
    }
    Map<Long, Integer> byTable = new HashMap<>(Map.of(0L, Guards.NEVER, -1L, Guards.ALWAYS));
    Map<Integer, Long> byGuard = new HashMap<>();
    Random random = new Random(1);
    for (int step = 0; step < 5_000; step++) {
      Pair a = known.get(random.nextInt(known.size()));
      Pair b = known.get(random.nextInt(known.size()));
      Pair c = known.get(random.nextInt(6));
      Pair made =
          switch (random.nextInt(5)) {
            case 0 -> new Pair(guards.and(a.guard, b.guard), a.table & b.table);
            case 1 -> new Pair(guards.or(a.guard, b.guard), a.table | b.table);
            case 2 -> new Pair(guards.minus(a.guard, b.guard), a.table & ~b.table);
            case 3 -> new Pair(guards.not(a.guard), ~a.table);
            default ->
                new Pair(
                    guards.choose(c.guard, a.guard, b.guard),
                    (c.table & a.table) | (~c.table & b.table));
          };
      assertThat(byTable.computeIfAbsent(made.table, table -> made.guard)).isEqualTo(made.guard);
      assertThat(byGuard.computeIfAbsent(made.guard, guard -> made.table)).isEqualTo(made.table);
      assertThat(guards.meet(a.guard, b.guard)).isEqualTo((a.table & b.table) != 0);
      assertThat(guards.implies(a.guard, b.guard)).isEqualTo((a.table & ~b.table) == 0);
      known.add(made);
    }
    assertThat(byTable).hasSizeGreaterThan(500);
  }

  @Test
  void givesUpAtItsBudget() {
    Guards guards = new Guards(10);
    assertThatThrownBy(
            () -> {
              int all = Guards.ALWAYS;
              for (int i = 0; i < 20; i++) {
                all = guards.and(all, guards.fresh());
              }
            })
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("10 steps");
  }
}
