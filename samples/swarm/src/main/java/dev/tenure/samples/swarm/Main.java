package dev.tenure.samples.swarm;

import dev.tenure.rhi.RhiFactory;
import dev.tenure.samples.swarm.render.NullPainter;

/** Runs ten seconds of the game on the null device. */
public final class Main {
  private Main() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    try (Game game = new Game(100_000, 1, RhiFactory.create(), new NullPainter())) {
      for (int i = 0; i < 600; i++) {
        game.tick();
      }
      System.out.print(game.figures().table());
    }
  }
}
