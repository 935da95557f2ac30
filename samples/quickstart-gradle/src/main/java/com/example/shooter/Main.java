package com.example.shooter;

/** Runs the game with no window. For one, hand the Shooter to an Lwjgl3Application. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Shooter shooter = new Shooter();
    for (int frame = 0; frame < 600; frame++) {
      shooter.render();
    }
    System.out.println(shooter.bulletsInFlight() + " bullets in flight");
  }
}
