package dev.tenure.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.conformance.Engine;
import dev.tenure.opengl.OpenGlDevice;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each game runs in a JVM of its own, since a library is loaded only once. */
@EnabledOnOs(OS.LINUX)
class FactoryOrderTest {
  @BeforeEach
  void skipWithoutADriver() {
    new Engine().close();
  }

  /** The layer prints its messages, so the output also shows that the headless device is valid. */
  @Test
  void vulkanComesFirstUnlessAnOpenGlContextIsCurrent() throws Exception {
    ProcessBuilder game = game("-Dwindow=true");
    game.environment().put("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
    assertThat(outputOf(game))
        .containsSubsequence("running on vulkan", "running on opengl", "running on vulkan")
        .doesNotContain("Validation", "unusable");
  }

  @Test
  void withNoVulkanDriverOpenGlComesNext() throws Exception {
    ProcessBuilder game = game("-Dwindow=false");
    game.environment().put("VK_ICD_FILENAMES", "not-installed.json");
    game.environment().remove("VK_DRIVER_FILES");
    assertThat(outputOf(game))
        .containsSubsequence("'vulkan' is unusable", "no driver was found", "running on opengl");
  }

  @Test
  void withNeitherLibraryTheNullDeviceComesLast() throws Exception {
    ProcessBuilder game =
        game("-Dorg.lwjgl.vulkan.libname=not-installed", "-Dorg.lwjgl.egl.libname=not-installed");
    assertThat(outputOf(game))
        .containsSubsequence("'vulkan' is unusable", "'opengl' is unusable", "running on none");
  }

  private static ProcessBuilder game(String... flags) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"));
    builder.command().addAll(List.of(flags));
    builder.command().add(Game.class.getName());
    return builder.redirectErrorStream(true);
  }

  private static String outputOf(ProcessBuilder game) throws Exception {
    Process process = game.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  static final class Game {
    private Game() {}

    public static void main(String[] args) {
      play();
      if (Boolean.getBoolean("window")) {
        try (var _ = OpenGlDevice.open()) {
          play();
        }
        play();
      }
    }

    private static void play() {
      try (RhiDevice device = RhiFactory.create()) {
        for (int frame = 0; frame < 5; frame++) {
          device.beginFrame();
          device.transientBuffers().allocateUniformsOrThrow(64).data().fill((byte) frame);
          device.endFrame();
        }
        System.out.println("running on " + device.backendName());
      }
    }
  }
}
