package dev.tenure.samples.benchmarks.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.samples.swarm.world.Particle;
import dev.tenure.samples.swarm.world.World;
import org.junit.jupiter.api.Test;

class SameGameTest {
  @Test
  void plainObjectsPlayTheSampleGameFloatForFloat() {
    try (PlainMatch plain = new PlainMatch(2000, 1);
        TenureMatch sample = new TenureMatch(2000, 1)) {
      for (int frame = 0; frame < 1200; frame++) {
        plain.tick();
        sample.tick();
      }
      World world = sample.game.world();
      assertThat(world.fallen()).isPositive();
      assertThat(plain.liveParticles()).isEqualTo(sample.liveParticles()).isPositive();
      for (int i = 0; i < plain.liveParticles(); i++) {
        PlainParticle ours = plain.particles.get(i);
        Particle theirs = world.particles().at(i).toRecord();
        assertThat(
                new Particle(
                    ours.x, ours.y, ours.vx, ours.vy, ours.life, ours.seat, theirs.target()))
            .isEqualTo(theirs);
      }
      assertThat((long) plain.vertexBytes())
          .isEqualTo(sample.game.figures().peakVertexBytes().used());
    }
  }

  @Test
  void theLineHasTheMedianTheWorstFrameAndTheBytesOfOne() {
    assertThat(FrameTimes.line(new double[] {3, 9, 1}, 100_000, 6000, 2))
        .isEqualTo("100,000\t3.00\t9.00\t9.00\t2,000\t2");
  }
}
