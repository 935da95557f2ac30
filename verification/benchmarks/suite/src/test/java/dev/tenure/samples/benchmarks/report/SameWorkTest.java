package dev.tenure.samples.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SameWorkTest {
  static Stream<Named<Row>> rows() {
    return Stream.concat(Rows.POOLS.stream(), Rows.MEMORY.stream())
        .map(row -> Named.of(row.work(), row));
  }

  @ParameterizedTest
  @MethodSource("rows")
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void everyPeerEndsWhereTenureDoes(Row row) throws ReflectiveOperationException {
    Scene scene = new Scene(2000, 2000, 500, row.scene().aged());
    long expected = checksum(row.tenure(), scene, 20);
    assertThat(checksum(row.tenure(), scene, 0)).as("with no work done").isNotEqualTo(expected);
    for (Row.Peer peer : row.peers()) {
      Contestant forked = Contestant.withId(peer.contestant().id());
      assertThat(checksum(forked, scene, 20)).as(forked.label()).isEqualTo(expected);
    }
  }

  @Test
  void everySceneIsAWholeNumberOfBatches() {
    assertThat(Plan.of("all", Optional.empty()).trials())
        .isNotEmpty()
        .allSatisfy(trial -> assertThat(trial.scene().inUse() % trial.scene().batch()).isZero());
  }

  private static long checksum(Contestant contestant, Scene scene, int runs) {
    try (Workload workload = contestant.open(scene)) {
      for (int i = 0; i < runs; i++) {
        workload.run();
      }
      return workload.checksum();
    }
  }
}
