package dev.tenure.samples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tenure.rhi.NullRhiDevice;
import dev.tenure.samples.swarm.render.NullPainter;
import dev.tenure.samples.swarm.render.Painter;
import dev.tenure.samples.swarm.world.Hive;
import dev.tenure.samples.swarm.world.HiveHandle;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.Particle;
import dev.tenure.samples.swarm.world.ParticleRef;
import dev.tenure.samples.swarm.world.Player;
import dev.tenure.samples.swarm.world.Snapshot;
import dev.tenure.samples.swarm.world.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final int PARTICLES = 500;

  @Test
  void fillsThePoolAndBuildsTwoVerticesForEachParticle() {
    try (Game game = play(1, 120)) {
      assertThat(game.world().particles().size()).isEqualTo(PARTICLES);
      assertThat(game.figures().peakVertexBytes().used())
          .isGreaterThan(2L * PARTICLES * Painter.STRIDE);
      assertThat(game.figures().peakFrameBytes().used()).isPositive();
    }
  }

  @Test
  void hivesFallInCombatAndAreReplaced() {
    try (Game game = play(1, 1500)) {
      assertThat(game.world().fallen()).isGreaterThan(1);
      assertThat(game.world().hives().size()).isEqualTo(World.SEATS);
    }
  }

  @Test
  void eachFrameTakesOneStepOfWindAndClosingStopsItsThread() {
    try (Game game = play(1, 50)) {
      assertThat(game.figures().windSteps()).isEqualTo(50);
      assertThat(Thread.getAllStackTraces().keySet()).map(Thread::getName).contains("wind");
    }
    assertThat(Thread.getAllStackTraces().keySet()).map(Thread::getName).doesNotContain("wind");
  }

  @Test
  void thePlayersHiveGoesWhereItIsSteered() {
    try (Game game = play(1, 1)) {
      game.world().player().steerTo(-1, 0.5f);
      for (int i = 0; i < 90; i++) {
        game.tick();
      }
      Hive hive = game.world().hives().at(0).toRecord();
      assertThat(hive.seat()).isEqualTo(Player.SEAT);
      assertThat(Math.hypot(hive.x() + 1, hive.y() - 0.5)).isLessThan(0.05);
    }
  }

  @Test
  void aHiveWhosePreyFellPicksAnother() {
    try (Game game = play(1, 10)) {
      HivePool hives = game.world().hives();
      HiveHandle hunter = hives.handleAt(0);
      HiveHandle prey = hives.get(hunter).prey();
      game.world()
          .fell(
              IntStream.range(0, hives.size())
                  .filter(i -> hives.handleAt(i).equals(prey))
                  .findFirst()
                  .orElseThrow());
      game.tick();
      assertThat(hives.get(hunter).prey()).isNotEqualTo(prey).matches(hives::isValid);
    }
  }

  @Test
  void theSeedDecidesTheMatch() {
    assertThat(particlesAfterPlaying(7))
        .isEqualTo(particlesAfterPlaying(7))
        .isNotEqualTo(particlesAfterPlaying(8));
  }

  @Test
  void aRollbackPlaysTheSameFramesAgain() {
    try (Game game = play(1, 100)) {
      Snapshot snapshot = game.world().snapshot();
      long before = game.world().checksum();
      // One frame is within what the wind's thread has made ahead, and the others are not.
      for (int frames : new int[] {1, 20, 900}) {
        tick(game, frames);
        long after = game.world().checksum();
        int fallen = game.world().fallen();
        game.world().copyFrom(snapshot);
        assertThat(game.world().checksum()).isEqualTo(before).isNotEqualTo(after);
        tick(game, frames);
        assertThat(game.world().checksum()).isEqualTo(after);
        assertThat(game.world().fallen()).isEqualTo(fallen);
        game.world().copyFrom(snapshot);
      }
    }
  }

  /** Too few frames for the JIT to remove an object. */
  @Test
  void framesAndRollbacksMakeNoGarbage() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (Game game = play(1, 300)) {
      Snapshot snapshot = game.world().snapshot();
      long least = Long.MAX_VALUE;
      // The JVM allocates too, when it links a call for the first time.
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        game.world().copyTo(snapshot);
        tick(game, 100);
        game.world().copyFrom(snapshot);
        tick(game, 100);
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertThat(least).isZero();
    }
  }

  private static List<Particle> particlesAfterPlaying(long seed) {
    try (Game game = play(seed, 200)) {
      List<Particle> copies = new ArrayList<>();
      for (ParticleRef particle : game.world().particles()) {
        copies.add(particle.toRecord());
      }
      return copies;
    }
  }

  private static Game play(long seed, int frames) {
    Game game = new Game(PARTICLES, seed, new NullRhiDevice(), new NullPainter());
    tick(game, frames);
    return game;
  }

  private static void tick(Game game, int frames) {
    for (int i = 0; i < frames; i++) {
      game.tick();
    }
  }
}
