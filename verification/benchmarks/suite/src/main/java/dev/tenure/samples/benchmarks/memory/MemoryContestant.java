package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** Who takes part in the off-heap rows. */
public enum MemoryContestant implements Contestant {
  TENURE_STRUCTS("Tenure"),
  CURSOR_STRUCTS("Tenure"),
  STACK_STRUCTS("LWJGL MemoryStack"),
  TESTED_STACK_STRUCTS("tested MemoryStack"),
  NEW_STRUCTS("new"),
  ARENA_STRUCTS("confined Arena"),
  TENURE_RING("Tenure"),
  CURSOR_RING("Tenure"),
  AGRONA_RING("Agrona"),
  TENURE_HEAP("Tenure"),
  RECYCLING_HEAP("Tenure"),
  MALLOC_HEAP("LWJGL malloc");

  private final String label;

  MemoryContestant(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public Workload open(Scene scene) {
    return switch (this) {
      case TENURE_STRUCTS -> new TenureStructs(scene);
      case CURSOR_STRUCTS -> new CursorStructs(scene);
      case STACK_STRUCTS -> new StackStructs(scene, /* testsOverflow= */ false);
      case TESTED_STACK_STRUCTS -> new StackStructs(scene, /* testsOverflow= */ true);
      case NEW_STRUCTS -> new NewStructs(scene);
      case ARENA_STRUCTS -> new ArenaStructs(scene);
      case TENURE_RING -> new TenureRing(scene);
      case CURSOR_RING -> new CursorRing(scene);
      case AGRONA_RING -> new AgronaRing(scene);
      case TENURE_HEAP -> new TenureHeap(scene);
      case RECYCLING_HEAP -> new RecycledHeap(scene);
      case MALLOC_HEAP -> new MallocHeap(scene);
    };
  }
}
