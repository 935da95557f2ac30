package dev.tenure.samples.benchmarks.swarm;

import dev.tenure.rhi.NullRhiDevice;
import dev.tenure.samples.swarm.Game;
import dev.tenure.samples.swarm.render.NullPainter;

/** The sample game itself, on the null device. */
final class TenureMatch implements Match {
  final Game game;

  TenureMatch(int particles, long seed) {
    game = new Game(particles, seed, new NullRhiDevice(), new NullPainter());
  }

  @Override
  public void tick() {
    game.tick();
  }

  @Override
  public int liveParticles() {
    return game.world().particles().size();
  }

  @Override
  public void close() {
    game.close();
  }
}
