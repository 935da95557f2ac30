package dev.tenure.samples.benchmarks.report;

import static dev.tenure.samples.benchmarks.memory.MemoryContestant.AGRONA_RING;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.ARENA_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.BARE_SEGMENTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.MALLOC_HEAP;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.NEW_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.STACK_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TENURE_HEAP;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TENURE_RING;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TENURE_STRUCTS;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.ARTEMIS_LOOK_UP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.ARTEMIS_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.ASHLEY_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.COLUMNS_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.DOMINION_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.GDX_REFILL;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.GDX_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_LOOK_UP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_REFILL;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_SWEEP;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.report.Row.Peer;
import java.util.List;

/** The work, the peers and the targets. */
final class Rows {
  private static final int OBJECTS = 100_000;
  private static final Scene SWEEP = Scene.of(OBJECTS, OBJECTS);
  private static final Scene REFILL = Scene.of(OBJECTS, 1000);
  private static final Scene LOOK_UP = Scene.of(OBJECTS, 10_000);

  /** The rows that run on Java 17 too. */
  static final List<Row> POOLS =
      List.of(
          new Row(
              "sweep",
              "Sweep",
              SWEEP,
              TENURE_SWEEP,
              new Peer(COLUMNS_SWEEP, 0.85),
              new Peer(ARTEMIS_SWEEP, 8),
              new Peer(GDX_SWEEP, 8),
              new Peer(DOMINION_SWEEP, 8),
              new Peer(ASHLEY_SWEEP, 8)),
          // Ashley removes an entity in linear time, so aging it would take minutes.
          new Row(
              "sweep-aged",
              "Sweep, aged",
              SWEEP.afterAging(),
              TENURE_SWEEP,
              new Peer(ARTEMIS_SWEEP, 8),
              new Peer(GDX_SWEEP, 8),
              new Peer(DOMINION_SWEEP, 8)),
          new Row("refill", "Free and refill", REFILL, TENURE_REFILL, new Peer(GDX_REFILL, 1.5)),
          new Row("look-up", "Look-up", LOOK_UP, TENURE_LOOK_UP, new Peer(ARTEMIS_LOOK_UP, 1)));

  static final List<Row> MEMORY =
      List.of(
          new Row(
              "structs",
              "Fill structs",
              Scene.of(10_000, 10_000),
              TENURE_STRUCTS,
              new Peer(STACK_STRUCTS, 1),
              new Peer(NEW_STRUCTS, 5),
              new Peer(ARENA_STRUCTS, 20)),
          new Row("ring", "Ring", Scene.of(0, 500_000), TENURE_RING, new Peer(AGRONA_RING, 2)),
          new Row(
              "heap",
              "Mixed heap",
              Scene.of(4096, 4096),
              TENURE_HEAP,
              List.of(new Peer(MALLOC_HEAP, 2), new Peer(BARE_SEGMENTS, 0)),
              true));

  /**
   * The pool rows at three sizes. The last scene of each tells the pool's part from the caches'.
   */
  static final List<Series> GROWTH =
      List.of(
          Series.of("Sweep", TENURE_SWEEP, count -> Scene.of(count, count), false),
          Series.of("Sweep", COLUMNS_SWEEP, count -> Scene.of(count, count), false),
          Series.of(
              "Free and refill", TENURE_REFILL, count -> Scene.of(count, REFILL.batch()), true),
          Series.of("Free and refill", GDX_REFILL, count -> Scene.of(count, REFILL.batch()), false),
          Series.of("Look-up", TENURE_LOOK_UP, count -> Scene.of(count, LOOK_UP.batch()), true),
          Series.of("Look-up", ARTEMIS_LOOK_UP, count -> Scene.of(count, LOOK_UP.batch()), false));

  private Rows() {}
}
