package dev.tenure.opengl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes a library away from a JVM of its own, since LWJGL loads each only once. */
class MissingDriverTest {
  @ParameterizedTest
  @ValueSource(strings = {"org.lwjgl.egl.libname", "org.lwjgl.libname"})
  void theFactoryWarnsAndFallsBackToTheNullDevice(String library) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-D" + library + "=not-installed",
                "-Dtenure.rhi.backend=OpenGL",
                "-cp",
                System.getProperty("java.class.path"),
                Game.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("'opengl' is unusable", "running on none");
    assertThat(process.waitFor()).isZero();
  }

  static final class Game {
    private Game() {}

    public static void main(String[] args) {
      try (RhiDevice device = RhiFactory.create()) {
        System.out.println("running on " + device.backendName());
      }
    }
  }
}
