package dev.tenure.samples.benchmarks.pools;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** Who takes part in the pool rows. */
public enum PoolContestant implements Contestant {
  TENURE_SWEEP("Tenure"),
  CURSOR_SWEEP("Tenure"),
  COLUMNS_SWEEP("float[] columns"),
  ARTEMIS_SWEEP("artemis-odb"),
  GDX_SWEEP("libGDX Pool"),
  DOMINION_SWEEP("Dominion"),
  ASHLEY_SWEEP("Ashley"),
  TENURE_REFILL("Tenure"),
  CURSOR_REFILL("Tenure"),
  GDX_REFILL("libGDX Pool"),
  UNCHECKED_REFILL("unchecked columns"),
  TENURE_LOOK_UP("Tenure"),
  CURSOR_LOOK_UP("Tenure"),
  ARTEMIS_LOOK_UP("artemis-odb"),
  UNCHECKED_LOOK_UP("unchecked columns"),
  TENURE_SAVE("Tenure"),
  KRYO_SAVE("Kryo");

  private final String label;

  PoolContestant(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public Workload open(Scene scene) {
    int count = scene.objects();
    return switch (this) {
      case TENURE_SWEEP -> new Sweep(new TenureBodies(count), scene);
      case CURSOR_SWEEP -> new Sweep(new CursorBodies(count), scene);
      case COLUMNS_SWEEP -> new Sweep(new ColumnBodies(count), scene);
      case ARTEMIS_SWEEP -> new Sweep(new ArtemisBodies(count), scene);
      case GDX_SWEEP -> new Sweep(new GdxBodies(count), scene);
      case DOMINION_SWEEP -> new Sweep(new DominionBodies(count), scene);
      case ASHLEY_SWEEP -> new Sweep(new AshleyBodies(count), scene);
      case TENURE_REFILL -> new Refill(new TenureBodies(count), scene);
      case CURSOR_REFILL -> new Refill(new CursorBodies(count), scene);
      case GDX_REFILL -> new Refill(new GdxBodies(count), scene);
      case UNCHECKED_REFILL -> new Refill(new UncheckedBodies(count), scene);
      case TENURE_LOOK_UP -> new LookUp(new TenureBodies(count), scene);
      case CURSOR_LOOK_UP -> new LookUp(new CursorBodies(count), scene);
      case ARTEMIS_LOOK_UP -> new LookUp(new ArtemisBodies(count), scene);
      case UNCHECKED_LOOK_UP -> new LookUp(new UncheckedBodies(count), scene);
      case TENURE_SAVE -> new TenureSave(count);
      case KRYO_SAVE -> new KryoSave(count);
    };
  }
}
