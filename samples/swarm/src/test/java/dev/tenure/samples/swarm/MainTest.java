package dev.tenure.samples.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenure.rhi.NullRhiDevice;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import dev.tenure.samples.swarm.render.NullPainter;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MainTest {
  private final StringWriter printed = new StringWriter();

  @TempDir Path directory;

  @AfterEach
  void forgetTheChosenBackend() {
    System.clearProperty("tenure.rhi.backend");
  }

  @ParameterizedTest
  @CsvSource({
    "--particles 0, --particles must be 1 to 150000: 0",
    "--particles 150001, --particles must be 1 to 150000: 150001",
    "--particles many, 'many'",
    "--frames -1, --frames must be positive: -1",
    "--no-gpu --png a.png, cannot go with --png"
  })
  void badArgumentsAreNamed(String arguments, String message) {
    assertThat(run(arguments.split(" "))).isEqualTo(2);
    assertThat(printed.toString()).contains(message);
  }

  @Test
  void runsTheLargestSwarmOnTheNullDevice() {
    assertThat(run("--no-gpu", "--frames", "65", "--particles", "150000")).isZero();
    assertThat(printed.toString())
        .contains("backend 'none'", "150,000 of 150,000 live")
        .containsPattern("transient vertices +3,6\\d\\d,\\d{3} of");
  }

  @Test
  void aLoadedMatchGoesOnAsIfItHadNeverStopped() {
    String file = directory.resolve("match.save").toString();
    assertThat(runSmall("--seed", "5", "--frames", "200")).isZero();
    String whole = lastChecksum();
    assertThat(runSmall("--seed", "5", "--frames", "120", "--save", file)).isZero();
    assertThat(lastChecksum()).isNotEqualTo(whole);
    assertThat(runSmall("--frames", "80", "--load", file)).isZero();
    assertThat(lastChecksum()).isEqualTo(whole);
  }

  @Test
  void aSaveThatDoesNotFitOrIsCutShortIsNamedAndKept() throws IOException {
    Path path = directory.resolve("match.save");
    String file = path.toString();
    assertThat(runSmall("--frames", "10", "--save", file)).isZero();
    assertThat(run("--no-gpu", "--particles", "7", "--load", file)).isOne();
    assertThat(printed.toString()).contains("Cannot load " + file, "300 particles, not 7");

    byte[] cut = Arrays.copyOf(Files.readAllBytes(path), (int) Files.size(path) - 1);
    Files.write(path, cut);
    assertThat(runSmall("--load", file, "--save", file)).isOne();
    assertThat(path).hasBinaryContent(cut);
    assertThat(runSmall("--frames", "1", "--save", file + "/below")).isOne();
    assertThat(printed.toString()).contains("Cannot write " + file + "/below");
  }

  @Test
  void thePictureShowsAHiveWhereTheWorldHasIt() throws IOException {
    assumeOpenGl();
    Path file = directory.resolve("swarm.png");
    assertThat(run("--png", file.toString(), "--frames", "120", "--particles", "1")).isZero();
    BufferedImage picture = ImageIO.read(file.toFile());

    try (Game game = new Game(1, 1, new NullRhiDevice(), new NullPainter())) {
      for (int i = 0; i < 120; i++) {
        game.tick();
      }
      assertThat(game.world().hives().size()).isPositive();
      for (HiveRef hive : game.world().hives()) {
        int x = (int) ((1 + hive.x() / World.ASPECT) / 2 * picture.getWidth());
        int y = (int) ((1 - hive.y()) / 2 * picture.getHeight());
        assertThat(green(picture, x, y)).isGreaterThan(150);
      }
    }
    assertThat(green(picture, 0, 0)).isLessThan(30);
  }

  @Test
  void aFileThatCannotBeWrittenIsNamed() {
    assumeOpenGl();
    String file = directory.resolve("missing/swarm.png").toString();
    assertThat(run("--png", file, "--frames", "1")).isOne();
    assertThat(printed.toString()).contains("Cannot write " + file);
  }

  private static int green(BufferedImage picture, int x, int y) {
    return (picture.getRGB(x, y) >> 8) & 0xFF;
  }

  private static void assumeOpenGl() {
    try (RhiDevice device = RhiFactory.create()) {
      assumeTrue(device.canDraw(), "There is no OpenGL");
    }
  }

  private String lastChecksum() {
    return printed
        .toString()
        .lines()
        .filter(line -> line.startsWith("checksum"))
        .toList()
        .getLast();
  }

  private int runSmall(String... arguments) {
    return run(
        Stream.concat(Stream.of("--no-gpu", "--particles", "300"), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private int run(String... arguments) {
    PrintWriter out = new PrintWriter(printed, true);
    return new CommandLine(new Main()).setOut(out).setErr(out).execute(arguments);
  }
}
