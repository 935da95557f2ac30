package com.example.fireworks;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.EngineArchitecture;

@AnalyzeClasses(packages = "com.example.fireworks", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
  @ArchTest
  static final ArchRule architecture =
      EngineArchitecture.builder().entryPoints(Main.class).build().allRules();
}
