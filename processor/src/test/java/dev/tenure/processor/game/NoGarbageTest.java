package dev.tenure.processor.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Comparator;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class NoGarbageTest {
  @Test
  void cursorsSortsAndChecksumsMakeNoneInTheInterpreterWhereRefsDo() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xint",
                "-cp",
                System.getProperty("java.class.path"),
                Game.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
        .containsExactly(
            "cursor: 0",
            "instances: 0",
            "matrices: 0",
            "sort: 0",
            "checksum: 0",
            "refs make some: true");
  }

  static final class Game {
    private static final Comparator<ParticleRef> BY_LIFE =
        Comparator.comparingInt(ParticleRef::life);

    private final ParticlePool pool = new ParticlePool(64);
    private final ParticlePool.Cursor each = pool.cursor();
    private final ParticlePool.Cursor other = pool.cursor();
    private final ShipPool.Cursor ships = new ShipPool().cursor();
    private final InlineTestPosePool.Cursor poses = new InlineTestPosePool().cursor();
    private final Matrix4f world = new Matrix4f();

    public static void main(String[] args) {
      Game game = new Game();
      System.out.println("cursor: " + bytesOf(game::turnOver));
      System.out.println("instances: " + bytesOf(game::sail));
      System.out.println("matrices: " + bytesOf(game::pose));
      System.out.println("sort: " + bytesOf(game::reverse));
      System.out.println("checksum: " + bytesOf(game.pool::checksum));
      System.out.println("refs make some: " + (bytesOf(() -> game.pool.at(0)) > 0));
    }

    private void turnOver() {
      long parent = 0;
      for (var born = other.allocate(); born != null; born = other.allocate()) {
        born.setParentBits(parent);
        born.setLife(pool.size());
        parent = born.toHandleBits();
      }
      for (var particle : each) {
        if (other.find(particle.parentBits()) != null && particle.life() % 2 == 0) {
          each.free();
        }
      }
    }

    private void sail() {
      ships.allocateOrThrow();
      for (Ship ship : ships) {
        ship.resets++;
        ships.free();
      }
    }

    private void pose() {
      var pose = poses.allocateOrThrow();
      pose.setWorld(pose.world(world));
      poses.free();
    }

    private void reverse() {
      for (var particle : each) {
        particle.setLife(-particle.life());
      }
      pool.sort(BY_LIFE);
    }

    /** The first run loads classes, and makes what is kept for later runs. */
    private static long bytesOf(Runnable frame) {
      ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      frame.run();
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 10; i++) {
        frame.run();
      }
      return threads.getCurrentThreadAllocatedBytes() - before;
    }
  }
}
