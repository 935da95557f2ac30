package dev.tenure.samples.swarm.wind;

import dev.tenure.memory.MemoryBlock;
import java.util.Random;

/** Whirlwinds that wander over the field. Only the simulation thread touches them. */
final class Vortices {
  private static final int COUNT = 14;
  private static final float CORE = 0.07f;
  private static final float SPIN = 0.036f;
  private static final double RADIANS_PER_FRAME = 0.002;

  private final Random phases = new Random();
  private final float[] xs = new float[COUNT];
  private final float[] ys = new float[COUNT];

  /** Writes the wind of one frame of a match as a {@link Grid}. */
  void blow(long seed, long frame, MemoryBlock grid) {
    phases.setSeed(seed);
    double time = frame * RADIANS_PER_FRAME;
    for (int i = 0; i < COUNT; i++) {
      xs[i] = 1.5f * (float) Math.sin(time + i * 2.4);
      ys[i] = 0.8f * (float) Math.sin(1.3 * time + phases.nextDouble() * Math.TAU);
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
      grid.setFloat(Grid.offsetOf(cell), windX);
      grid.setFloat(Grid.offsetOf(cell) + Float.BYTES, windY);
    }
  }
}
