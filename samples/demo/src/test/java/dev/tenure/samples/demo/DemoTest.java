package dev.tenure.samples.demo;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo itself shows that its steps can pass. These tests show that they can fail. */
class DemoTest {
  @TempDir Path directory;

  @Test
  void aMistakeThatIsMendedFailsTheStepAndTheOthersAreStillFound() throws IOException {
    for (Path file : JavaFiles.under(Path.of("../misuse"))) {
      String mended = Files.readString(file).replace("frame.reset();", "");
      Files.writeString(directory.resolve(file.getFileName()), mended);
    }
    assertThatThrownBy(() -> Misuse.compile(directory, directory.resolve("classes")))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining(
            "it reported [BorrowEscapes, GlobalSubsystem, NonTrivialFrameType,"
                + " ResourceLeak, UncheckedAllocation] and");
  }

  @Test
  void noGeneratedTypeFailsTheStep() {
    assertThatThrownBy(() -> GeneratedTypes.list(directory))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining("generated no Pool");
  }

  @Test
  void aGameInGoodOrderFailsTheStep() {
    assertThatThrownBy(() -> Architecture.violation("dev.tenure.samples.swarm"))
        .isInstanceOf(StepFailed.class)
        .hasMessageEndingWith("found []");
  }
}
