package dev.tenure.samples.benchmarks.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.samples.swarm.world.Particle;
import dev.tenure.samples.swarm.world.World;
import java.util.List;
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
                    ours.x,
                    ours.y,
                    ours.vx,
                    ours.vy,
                    ours.life,
                    ours.seat,
                    theirs.target(),
                    ours.rangeSquared))
            .isEqualTo(theirs);
      }
      assertThat((long) plain.vertexBytes())
          .isEqualTo(sample.game.figures().peakVertexBytes().used());
    }
  }

  @Test
  void framesSurviveTheWayFromAForkAndAddUp() {
    Frames first = new Frames(90, 6000, 2, List.of(3.5, 1e-4));
    Frames both = Frames.parse(first.toLine() + "\r\n").plus(new Frames(100, 0, 1, List.of(9.0)));
    assertThat(both).isEqualTo(new Frames(90, 6000, 3, List.of(3.5, 1e-4, 9.0)));
    assertThat(both.bytesAFrame()).isEqualTo(2000);
  }
}
