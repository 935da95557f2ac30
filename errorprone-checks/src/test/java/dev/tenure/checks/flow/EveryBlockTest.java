package dev.tenure.checks.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Shows on real code that the solver skips no block. Another folder is {@code -Dtenure.plant}. */
class EveryBlockTest {
  private static final String FOLDERS =
      System.getProperty("tenure.plant", "src/main/java/dev/tenure/checks/ir");

  @Test
  void aFaultPlantedInEveryBlockIsFound() throws IOException {
    Javac javac = Javac.of(Planter.SUPPORT).only("UseAfterReclaim").flags("-proc:none");
    for (String folder : FOLDERS.split(",", -1)) {
      for (Path file : Folders.find(Path.of(folder), ".java")) {
        javac.source(Path.of(folder).relativize(file).toString(), Planter.plant(file));
      }
    }
    assertThat(javac.assertMarked().findings().size()).isGreaterThan(200);
  }
}
