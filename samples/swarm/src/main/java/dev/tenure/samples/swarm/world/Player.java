package dev.tenure.samples.swarm.world;

/** What the player wants, and how the player is doing. */
public final class Player {
  /** The seat of the player's hive. */
  public static final int SEAT = 0;

  private boolean steering;
  private float goalX;
  private float goalY;
  private int wins;
  private int losses;

  /** Sends the player's hive to a point of the field. Until then it drifts like the others. */
  public void steerTo(float x, float y) {
    steering = true;
    goalX = Math.clamp(x, -World.ASPECT, World.ASPECT);
    goalY = Math.clamp(y, -1, 1);
  }

  /** Whether {@link #steerTo} has been called. */
  public boolean isSteering() {
    return steering;
  }

  /** The x of the last {@link #steerTo}. */
  public float goalX() {
    return goalX;
  }

  /** The y of the last {@link #steerTo}. */
  public float goalY() {
    return goalY;
  }

  /** Counts the blow that felled a hive, if the player gave it or took it. */
  public void countLastBlow(int attackerSeat, int victimSeat) {
    wins += attackerSeat == SEAT ? 1 : 0;
    losses += victimSeat == SEAT ? 1 : 0;
  }

  void setScore(int newWins, int newLosses) {
    wins = newWins;
    losses = newLosses;
  }

  /** How many hives the player has felled. */
  public int wins() {
    return wins;
  }

  /** How often the player's hive has fallen. */
  public int losses() {
    return losses;
  }
}
