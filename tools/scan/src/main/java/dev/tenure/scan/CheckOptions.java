package dev.tenure.scan;

import dev.tenure.checks.suite.Check;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that choose the checks and set them up, as {@code -Xep} options do in a build. */
final class CheckOptions {
  @Option(
      names = {"--check", "--checks"},
      paramLabel = "CHECK",
      split = ",",
      description = "Run only these checks.")
  List<Check> only = new ArrayList<>();

  @Option(
      names = "--disable",
      paramLabel = "CHECK",
      split = ",",
      description = "Do not run these checks.")
  List<Check> disabled = new ArrayList<>();

  @Option(names = "--model", paramLabel = "FILE", description = "Add a model of a library.")
  List<Path> models = new ArrayList<>();

  @Option(
      names = "--subsystems",
      paramLabel = "CLASS",
      split = ",",
      description = "Classes that GlobalSubsystem takes for subsystems.")
  List<String> subsystems = new ArrayList<>();

  @Option(
      names = "--require-contracts",
      description = "Have LifetimeContract ask for annotations on public methods.")
  boolean requireContracts;

  static Check named(String name) {
    for (Check check : Check.values()) {
      if (check.id().equalsIgnoreCase(name)) {
        return check;
      }
    }
    String names = Arrays.stream(Check.values()).map(Check::id).collect(Collectors.joining(", "));
    throw new TypeConversionException("no check is named '" + name + "'; there are " + names);
  }

  Set<Check> checks() {
    Set<Check> checks = only.isEmpty() ? EnumSet.allOf(Check.class) : EnumSet.copyOf(only);
    disabled.forEach(checks::remove);
    return checks;
  }

  /** The options by the names that they have in a build. */
  Map<String, String> asInABuild() {
    Map<String, String> options = new HashMap<>();
    if (!models.isEmpty()) {
      // Commas divide the list, and a URI can spell one that is part of a name.
      options.put(
          "Tenure:Models",
          models.stream()
              .map(model -> model.toUri().toString().replace(",", "%2C"))
              .collect(Collectors.joining(",")));
    }
    if (!subsystems.isEmpty()) {
      options.put("Tenure:Subsystems", String.join(",", subsystems));
    }
    if (requireContracts) {
      options.put("Tenure:RequireContracts", "true");
    }
    return options;
  }
}
