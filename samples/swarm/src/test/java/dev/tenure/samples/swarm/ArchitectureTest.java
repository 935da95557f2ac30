package dev.tenure.samples.swarm;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.EngineArchitecture;

@AnalyzeClasses(packagesOf = Main.class, importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
  static final EngineArchitecture ENGINE =
      EngineArchitecture.builder().entryPoints(Main.class).build();

  @ArchTest static final ArchRule contextAccess = ENGINE.contextAccess();
  @ArchTest static final ArchRule phaseOrder = ENGINE.phaseOrder();
  @ArchTest static final ArchRule rhiOnlyGpuCalls = ENGINE.rhiOnlyGpuCalls();
}
