package dev.tenure.samples.swarm.wind;

/** The layout of one step of wind: an x and a y velocity for each cell, row by row. */
final class Grid {
  static final int COLUMNS = 96;
  static final int ROWS = 54;
  static final int CELLS = COLUMNS * ROWS;
  static final long BYTES = CELLS * 2L * Float.BYTES;

  private static final float CELLS_PER_UNIT = ROWS / 2f;

  private Grid() {}

  /** The cell that holds a point, or the nearest one. */
  static int cellAt(float x, float y) {
    int column = Math.min(Math.max((int) (x * CELLS_PER_UNIT + COLUMNS / 2f), 0), COLUMNS - 1);
    int row = Math.min(Math.max((int) (y * CELLS_PER_UNIT + ROWS / 2f), 0), ROWS - 1);
    return row * COLUMNS + column;
  }

  /** Where a cell's x velocity is. Its y velocity follows. */
  static long offsetOf(int cell) {
    return cell * 2L * Float.BYTES;
  }

  static float centreX(int cell) {
    int column = cell % COLUMNS;
    return (column + 0.5f - COLUMNS / 2f) / CELLS_PER_UNIT;
  }

  static float centreY(int cell) {
    int row = cell / COLUMNS;
    return (row + 0.5f - ROWS / 2f) / CELLS_PER_UNIT;
  }
}
