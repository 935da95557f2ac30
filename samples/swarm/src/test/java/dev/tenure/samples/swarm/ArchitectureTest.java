package dev.tenure.samples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.EngineArchitecture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

@AnalyzeClasses(packagesOf = Main.class, importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
  static final EngineArchitecture ENGINE =
      EngineArchitecture.builder().entryPoints(Main.class).rhi("..swarm.gl..").build();

  @ArchTest static final ArchRule architecture = ENGINE.allRules();
  @ArchTest static final ArchRule noGarbage = ENGINE.noGarbageInFramesStrict();
  @ArchTest static final ArchRule theGameNeedsNoGpu = ENGINE.headless(Game.class);

  @ArchTest
  static void theDiagramInTheReadmeIsCurrent(JavaClasses classes) throws IOException {
    String block = "```mermaid\n" + ENGINE.diagram(classes) + "```\n";
    assertThat(Files.readString(Path.of("README.md")))
        .withFailMessage("Replace the diagram in samples/swarm/README.md with:%n%s", block)
        .contains(block);
  }
}
