package dev.tenure.samples.swarm.wind;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.SplittableRandom;

/** Whirlwinds that wander over the field. Only the simulation thread touches them. */
final class Vortices {
  private static final int COUNT = 14;
  private static final float CORE = 0.07f;
  private static final float SPIN = 0.036f;
  private static final double RADIANS_PER_STEP = 0.002;

  private final double[] phases;
  private final float[] xs = new float[COUNT];
  private final float[] ys = new float[COUNT];
  private long steps;

  Vortices(long seed) {
    phases = new SplittableRandom(seed).doubles(COUNT, 0, Math.TAU).toArray();
  }

  /** Moves the whirlwinds on by one step, and writes their wind as a {@link Grid}. */
  void step(MemorySegment grid) {
    double time = steps++ * RADIANS_PER_STEP;
    for (int i = 0; i < COUNT; i++) {
      xs[i] = 1.5f * (float) Math.sin(time + i * 2.4);
      ys[i] = 0.8f * (float) Math.sin(1.3 * time + phases[i]);
    }
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      float x = Grid.centreX(cell);
      float y = Grid.centreY(cell);
      float windX = 0;
      float windY = 0;
      for (int i = 0; i < COUNT; i++) {
        float dx = x - xs[i];
        float dy = y - ys[i];
        float spread = dx * dx + dy * dy + CORE;
        float strength = (i % 2 == 0 ? SPIN : -SPIN) / (spread * spread);
        windX -= dy * strength;
        windY += dx * strength;
      }
      grid.setAtIndex(ValueLayout.JAVA_FLOAT, 2L * cell, windX);
      grid.setAtIndex(ValueLayout.JAVA_FLOAT, 2L * cell + 1, windY);
    }
  }
}
