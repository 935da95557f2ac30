package dev.tenure.samples.benchmarks.gpu;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** Who takes part in the row of uniform blocks. */
public enum GpuContestant implements Contestant {
  TENURE_UNIFORMS("Tenure"),
  CURSOR_UNIFORMS("Tenure"),
  HAND_WRITTEN_UNIFORMS("LWJGL puts");

  private final String label;

  GpuContestant(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public Workload open(Scene scene) {
    return switch (this) {
      case TENURE_UNIFORMS -> new TenureUniforms(scene);
      case CURSOR_UNIFORMS -> new CursorUniforms(scene);
      case HAND_WRITTEN_UNIFORMS -> new HandWrittenUniforms(scene);
    };
  }
}
