package dev.tenure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.RingAllocator;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs a game loop in a JVM of its own, since this one was started with flags. */
class DefaultPathTest {
  @Test
  void itNeedsNoFlagAndPrintsNoWarning() throws Exception {
    assertThat(play(Map.of())).isEqualTo("played on none");
  }

  @Test
  void itNeedsNoModuleButTheBase() throws Exception {
    assertThat(play(Map.of(), "--limit-modules=java.base")).isEqualTo("played on none");
  }

  @Test
  void theEnvironmentPicksTheBackendUnlessThePropertyDoes() throws Exception {
    Map<String, String> environment = Map.of("TENURE_RHI_BACKEND", "glide");
    assertThat(play(environment)).contains("Unknown RHI backend 'glide'");
    assertThat(play(environment, "-Dtenure.rhi.backend=NONE")).isEqualTo("played on none");
  }

  private static String play(Map<String, String> environment, String... flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(flags));
    command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Game.class.getName()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.matches("TENURE_.*|.*JAVA.*_OPTIONS"));
    builder.environment().putAll(environment);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output.strip();
  }

  static final class Game {
    private Game() {}

    public static void main(String[] args) {
      try (var frame = new FrameAllocator();
          var ring = new RingAllocator();
          RhiDevice device = RhiFactory.create();
          Heap region = Heaps.over(frame.allocateOrThrow(4096));
          Heap blocks = Heaps.fixedBlocks(region, 32, 8)) {
        device.beginFrame();
        device.transientBuffers().allocateVertices(3, 8).data().fill((byte) 1);
        device.endFrame();
        ring.producer().allocateOrThrow(8);
        ring.producer().publish();
        ring.consumer().free();
        blocks.free(blocks.allocateOrThrow(8));
        frame.allocate(Long.MAX_VALUE);
        System.out.println("played on " + device.backendName());
      }
    }
  }
}
