package dev.tenure.checks.differential;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Classes that each have a file of their own and one method {@code run}. */
record Program(long seed, List<Code> classes) {
  private static final String IMPORTS =
      Stream.of(
              "dev.tenure.heap.*",
              "dev.tenure.lifetime.Scope",
              "dev.tenure.memory.*",
              "java.lang.foreign.*",
              "java.nio.ByteBuffer",
              "java.util.*",
              "java.util.function.Supplier",
              "kit.*",
              "static java.lang.foreign.ValueLayout.JAVA_BYTE")
          .map(name -> " import " + name + ";")
          .collect(joining());

  /** The text of each class by its simple name. Imports share the first line. */
  Map<String, String> sources(String packageName) {
    Map<String, String> sources = new LinkedHashMap<>();
    for (Code type : classes) {
      String name = type.text().split(" ", 3)[1];
      sources.put(name, "package " + packageName + ";" + IMPORTS + indented(type));
    }
    return sources;
  }

  Stream<Code> flattened() {
    return classes.stream().flatMap(Code::flattened);
  }

  String text() {
    return classes.stream().map(Program::indented).collect(joining());
  }

  private static String indented(Code type) {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (String line : type.source().lines().filter(line -> !line.isEmpty()).toList()) {
      depth -= line.startsWith("}") ? 1 : 0;
      text.append("  ".repeat(depth)).append(line).append('\n');
      depth += line.endsWith("{") ? 1 : 0;
    }
    return text.toString();
  }
}
