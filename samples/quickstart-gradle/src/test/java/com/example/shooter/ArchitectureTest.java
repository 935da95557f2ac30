package com.example.shooter;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.EngineArchitecture;

@AnalyzeClasses(packages = "com.example.shooter", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
  static final EngineArchitecture ENGINE =
      EngineArchitecture.builder().libGdx().entryPoints(Main.class).build();

  @ArchTest static final ArchRule architecture = ENGINE.allRules();
  @ArchTest static final ArchRule runsWithNoGpu = ENGINE.headless(Main.class);
}
