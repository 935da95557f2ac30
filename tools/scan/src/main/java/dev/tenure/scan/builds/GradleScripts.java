package dev.tenure.scan.builds;

import dev.tenure.scan.sources.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds coordinates in Gradle scripts, in Groovy or Kotlin. A script is a program and is never run,
 * so this knows only the usual ways to write a dependency.
 */
final class GradleScripts {
  private static final String IN_QUOTES = "(?:\\$\\{[^}\\n]*+}|[^\"'\\n]){0,300}+";
  private static final String STRING = "[\"']" + IN_QUOTES + "[\"']";
  private static final String VALUE = "(" + STRING + "|[\\w.]++)";

  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile("\"[^\"\\n]*+\"|'[^'\\n]*+'|(//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))");

  /** {@code "group:artifact:version"}, or {@code "group:artifact:" + version}. */
  private static final Pattern IN_ONE_STRING =
      Pattern.compile("[\"'](" + IN_QUOTES + ")[\"'](?: *+\\+ *+([\\w.]++))?");

  /** {@code group: "g", name: "a", version: "v"}, or Kotlin's {@code ("g", "a", "v")}. */
  private static final List<Pattern> IN_PARTS =
      List.of(
          Pattern.compile(
              "\\bgroup *+[:=] *+%1$s,\\s*+name *+[:=] *+%1$s(?:,\\s*+version *+[:=] *+%1$s)?"
                  .formatted(VALUE)),
          Pattern.compile(
              "(?:[iI]mplementation|[aA]pi|[cC]ompileOnly)\\((%1$s), *+(%1$s)(?:, *+%2$s)?\\)"
                  .formatted(STRING, VALUE)));

  /** What a line starts with if the sources are not compiled against its library. */
  private static final Pattern NOT_COMPILED_AGAINST =
      Pattern.compile(
          "(?i)\\b(classpath|natives|kapt|exclude|errorprone|coreLibraryDesugaring|dependsOn"
              + "|\\w*runtime(Only)?|\\w*annotationProcessor|include|project|\\w*StringOption)\\b");

  private static final Pattern FOR_TESTS = Pattern.compile("\\b(test|\\w+Test)[A-Z]");
  private static final Pattern PLATFORM = Pattern.compile("[pP]latform *\\(|mavenBom");

  private final GradleValues values = new GradleValues();
  private final boolean withTests;
  private final Declarations found;

  private GradleScripts(boolean withTests, Declarations found) {
    this.withTests = withTests;
    this.found = found;
  }

  static void read(List<Path> files, boolean withTests, Declarations found) {
    GradleScripts reader = new GradleScripts(withTests, found);
    Map<Path, String> scripts = new LinkedHashMap<>();
    for (Path file : files) {
      String text = TextFiles.read(file);
      if (file.endsWith("gradle.properties")) {
        try {
          reader.values.addProperties(file, text);
        } catch (IOException | IllegalArgumentException e) {
          found.addMalformed(file);
        }
      } else {
        String code = withoutComments(text);
        scripts.put(file, code);
        reader.values.addScript(file, code);
      }
    }
    scripts.forEach(reader::readScript);
  }

  private static String withoutComments(String script) {
    return STRING_OR_COMMENT.matcher(script).replaceAll(match -> match.start(1) < 0 ? "$0" : " ");
  }

  private void readScript(Path file, String code) {
    for (MatchResult match : IN_ONE_STRING.matcher(code).results().toList()) {
      String added = match.start(2) < 0 ? "" : "${" + match.group(2) + "}";
      String[] parts = expand(match.group(1) + added, file).split(":", -1);
      // A fourth part is a classifier: natives or sources. With two, a task looks much the same.
      if (parts.length == 3 || (parts.length == 2 && parts[0].contains("."))) {
        String version = parts.length == 3 ? parts[2].replaceFirst("@jar$|!!$", "") : "";
        declare(new Coordinate(parts[0], parts[1], version), lineUpTo(match.start(), code));
      }
    }
    for (Pattern notation : IN_PARTS) {
      Matcher match = notation.matcher(code);
      while (match.find()) {
        String version = match.start(3) < 0 ? "" : valueOf(match.group(3), file);
        declare(
            new Coordinate(valueOf(match.group(1), file), valueOf(match.group(2), file), version),
            lineUpTo(match.start(1), code));
      }
    }
  }

  private void declare(Coordinate coordinate, String before) {
    if (NOT_COMPILED_AGAINST.matcher(before).find()
        || (!withTests && FOR_TESTS.matcher(before).find())) {
      return;
    }
    if (PLATFORM.matcher(before).find()) {
      found.addPlatform(coordinate);
    } else {
      found.addLibrary(coordinate);
    }
  }

  /** The statement that a position is in, up to there. */
  private static String lineUpTo(int position, String code) {
    int start = position;
    while (start > 0 && position - start < 200 && "\n;{".indexOf(code.charAt(start - 1)) < 0) {
      start--;
    }
    return code.substring(start, position);
  }

  /** The value of a string in quotes, or of a variable. */
  private String valueOf(String code, Path file) {
    boolean quoted = code.startsWith("\"") || code.startsWith("'");
    return expand(quoted ? code.substring(1, code.length() - 1) : "${" + code + "}", file);
  }

  private String expand(String text, Path file) {
    return Variables.expand(text, expression -> values.valueOf(expression, file));
  }
}
