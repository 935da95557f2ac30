package dev.tenure.samples.benchmarks.report;

import static dev.tenure.samples.benchmarks.gpu.GpuContestant.CURSOR_UNIFORMS;
import static dev.tenure.samples.benchmarks.gpu.GpuContestant.HAND_WRITTEN_UNIFORMS;
import static dev.tenure.samples.benchmarks.gpu.GpuContestant.TENURE_UNIFORMS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.AGRONA_RING;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.ARENA_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.CURSOR_RING;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.CURSOR_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.MALLOC_HEAP;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.NEW_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.RECYCLING_HEAP;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.STACK_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TENURE_HEAP;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TENURE_RING;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TENURE_STRUCTS;
import static dev.tenure.samples.benchmarks.memory.MemoryContestant.TESTED_STACK_STRUCTS;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.ARTEMIS_LOOK_UP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.ARTEMIS_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.ASHLEY_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.COLUMNS_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.CURSOR_LOOK_UP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.CURSOR_REFILL;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.CURSOR_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.DOMINION_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.GDX_REFILL;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.GDX_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.KRYO_SAVE;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_LOOK_UP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_REFILL;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_SAVE;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.TENURE_SWEEP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.UNCHECKED_LOOK_UP;
import static dev.tenure.samples.benchmarks.pools.PoolContestant.UNCHECKED_REFILL;
import static dev.tenure.samples.benchmarks.report.Row.Garbage.ANY;
import static dev.tenure.samples.benchmarks.report.Row.Garbage.NONE;
import static dev.tenure.samples.benchmarks.report.Row.Garbage.NONE_AFTER_THE_JIT;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.report.Row.Peer;
import java.util.List;

/** The work, the peers and the targets. */
final class Rows {
  private static final int OBJECTS = 100_000;
  private static final Scene SWEEP = Scene.of(OBJECTS, OBJECTS);
  private static final Scene REFILL = Scene.of(OBJECTS, 1000);
  private static final Scene LOOK_UP = Scene.of(OBJECTS, 10_000);
  private static final Scene STRUCTS = Scene.of(10_000, 10_000);
  private static final Scene RING = Scene.of(0, 500_000);
  private static final Scene HEAP = Scene.of(4096, 4096);

  /** The rows that run on Java 17 too. */
  static final List<Row> POOLS =
      List.of(
          new Row(
              "sweep",
              "Sweep by ref",
              SWEEP,
              TENURE_SWEEP,
              NONE_AFTER_THE_JIT,
              new Peer(COLUMNS_SWEEP, 0.95),
              new Peer(ARTEMIS_SWEEP, 0),
              new Peer(GDX_SWEEP, 0),
              new Peer(DOMINION_SWEEP, 0),
              new Peer(ASHLEY_SWEEP, 0)),
          new Row(
              "sweep", "Sweep by cursor", SWEEP, CURSOR_SWEEP, NONE, new Peer(COLUMNS_SWEEP, 0.95)),
          // Ashley removes an entity in linear time, so aging it would take minutes.
          new Row(
              "sweep-aged",
              "Sweep, aged",
              SWEEP.afterAging(),
              TENURE_SWEEP,
              NONE_AFTER_THE_JIT,
              new Peer(ARTEMIS_SWEEP, 0),
              new Peer(GDX_SWEEP, 0),
              new Peer(DOMINION_SWEEP, 0)),
          new Row(
              "look-up",
              "Look-up by ref",
              LOOK_UP,
              TENURE_LOOK_UP,
              NONE_AFTER_THE_JIT,
              new Peer(ARTEMIS_LOOK_UP, 1.2),
              Peer.asControl(UNCHECKED_LOOK_UP)),
          new Row(
              "look-up",
              "Look-up by cursor",
              LOOK_UP,
              CURSOR_LOOK_UP,
              NONE,
              new Peer(ARTEMIS_LOOK_UP, 1.2)),
          new Row(
              "refill",
              "Refill by handle",
              REFILL,
              TENURE_REFILL,
              NONE_AFTER_THE_JIT,
              new Peer(GDX_REFILL, 1.5),
              Peer.asControl(UNCHECKED_REFILL)),
          new Row(
              "refill", "Refill by cursor", REFILL, CURSOR_REFILL, NONE, new Peer(GDX_REFILL, 1.5)),
          new Row("save", "Save and load", SWEEP, TENURE_SAVE, ANY, new Peer(KRYO_SAVE, 5)));

  static final List<Row> MEMORY =
      List.of(
          new Row(
              "structs",
              "Structs by view",
              STRUCTS,
              TENURE_STRUCTS,
              NONE_AFTER_THE_JIT,
              new Peer(STACK_STRUCTS, 1),
              Peer.asControl(TESTED_STACK_STRUCTS),
              new Peer(NEW_STRUCTS, 0),
              new Peer(ARENA_STRUCTS, 20)),
          new Row(
              "structs",
              "Structs by cursor",
              STRUCTS,
              CURSOR_STRUCTS,
              NONE,
              new Peer(STACK_STRUCTS, 1)),
          new Row("ring", "Ring by cursor", RING, CURSOR_RING, NONE, new Peer(AGRONA_RING, 2)),
          new Row("ring", "Ring by view", RING, TENURE_RING, ANY, new Peer(AGRONA_RING, 0)),
          new Row("heap", "Heap, recycling", HEAP, RECYCLING_HEAP, NONE, new Peer(MALLOC_HEAP, 2)),
          new Row("heap", "Heap of segments", HEAP, TENURE_HEAP, ANY, new Peer(MALLOC_HEAP, 0)),
          new Row(
              "uniforms",
              "Uniforms by view",
              STRUCTS,
              TENURE_UNIFORMS,
              NONE_AFTER_THE_JIT,
              new Peer(HAND_WRITTEN_UNIFORMS, 0.91)),
          new Row(
              "uniforms",
              "Uniforms by cursor",
              STRUCTS,
              CURSOR_UNIFORMS,
              NONE,
              new Peer(HAND_WRITTEN_UNIFORMS, 0.91)));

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
