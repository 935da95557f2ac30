package dev.tenure.samples.benchmarks.swarm;

/** One of the two ways to play the swarm game. */
interface Match extends AutoCloseable {
  void tick();

  int liveParticles();

  @Override
  void close();
}
