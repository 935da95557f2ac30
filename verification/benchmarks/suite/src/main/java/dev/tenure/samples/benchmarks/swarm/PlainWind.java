package dev.tenure.samples.benchmarks.swarm;

import java.util.Random;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** The swarm's wind: a second thread fills arrays in turn, and sends them over a queue. */
final class PlainWind implements AutoCloseable {
  private static final int COLUMNS = 96;
  private static final int ROWS = 54;
  private static final float CELLS_PER_UNIT = ROWS / 2f;
  private static final int VORTICES = 14;
  private static final int STEPS_AHEAD = 6;

  private final BlockingQueue<float[]> steps = new ArrayBlockingQueue<>(STEPS_AHEAD);
  private final float[] xs = new float[VORTICES];
  private final float[] ys = new float[VORTICES];
  private final double[] phases;
  private final Thread simulation;

  PlainWind(long seed) {
    phases = new Random(seed).doubles(VORTICES).map(turn -> turn * Math.TAU).toArray();
    simulation = Thread.ofPlatform().daemon().start(this::simulate);
  }

  /** Where a point's x velocity is in a step. Its y velocity follows. */
  static int indexAt(float x, float y) {
    int column = Math.min(Math.max((int) (x * CELLS_PER_UNIT + COLUMNS / 2f), 0), COLUMNS - 1);
    int row = Math.min(Math.max((int) (y * CELLS_PER_UNIT + ROWS / 2f), 0), ROWS - 1);
    return 2 * (row * COLUMNS + column);
  }

  /** The next step, which is good until the next call. */
  float[] advance() {
    try {
      return steps.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while waiting for the wind", e);
    }
  }

  @Override
  public void close() {
    simulation.interrupt();
  }

  private void simulate() {
    // Beside those in the queue, one is being read and one written.
    float[][] grids = new float[STEPS_AHEAD + 2][2 * COLUMNS * ROWS];
    try {
      for (int step = 1; ; step++) {
        float[] grid = grids[step % grids.length];
        blow(grid, step * 0.002);
        steps.put(grid);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private void blow(float[] grid, double time) {
    for (int i = 0; i < VORTICES; i++) {
      xs[i] = 1.5f * (float) Math.sin(time + i * 2.4);
      ys[i] = 0.8f * (float) Math.sin(1.3 * time + phases[i]);
    }
    int at = 0;
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++, at += 2) {
        float windX = 0;
        float windY = 0;
        for (int i = 0; i < VORTICES; i++) {
          float dx = (column + 0.5f - COLUMNS / 2f) / CELLS_PER_UNIT - xs[i];
          float dy = (row + 0.5f - ROWS / 2f) / CELLS_PER_UNIT - ys[i];
          float spread = dx * dx + dy * dy + 0.07f;
          float strength = (i % 2 == 0 ? 0.036f : -0.036f) / (spread * spread);
          windX -= dy * strength;
          windY += dx * strength;
        }
        grid[at] = windX;
        grid[at + 1] = windY;
      }
    }
  }
}
