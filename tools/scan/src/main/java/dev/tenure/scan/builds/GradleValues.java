package dev.tenure.scan.builds;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names to which the files of a Gradle build give a string, such as {@code gdxVersion}. */
final class GradleValues {
  private static final String STRING = "[\"']([^\"'\\n]*+)[\"']";

  private static final List<Pattern> DEFINITIONS =
      List.of(
          // gdxVersion = '1.0', val gdxVersion: String = "1.0", and extra["gdxVersion"] = "1.0"
          Pattern.compile("\\b(\\w++)(?:[\"']]|: *+String\\??)? *+= *+" + STRING),
          // val gdxVersion by extra("1.0")
          Pattern.compile("\\b(\\w++)(?:: *+String\\??)? by extra *+[({] *+" + STRING),
          // set("gdxVersion", "1.0")
          Pattern.compile("\\bset\\( *+[\"'](\\w++)[\"'], *+" + STRING),
          // val gdxVersion = findProperty("gdx") ?: "1.0"
          Pattern.compile("\\b(\\w++) *+=[^=\\n]{0,200}?\\?: *+" + STRING),
          // versions = [gdx: '1.0']
          Pattern.compile("\\b(\\w++)[\"']? *+: *+" + STRING));

  /** The name in {@code versions.gdx}, {@code property("gdx")} or {@code extra["gdx"]}. */
  private static final Pattern LAST_NAME = Pattern.compile("(?<![\\w.-])([\\w.-]++)\\W*+$");

  private final Map<Path, Map<String, String>> byFile = new LinkedHashMap<>();

  void addScript(Path file, String code) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Pattern definition : DEFINITIONS) {
      for (MatchResult match : definition.matcher(code).results().toList()) {
        values.putIfAbsent(match.group(1), match.group(2));
      }
    }
    byFile.put(file, values);
  }

  void addProperties(Path file, String text) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    Map<String, String> values = new LinkedHashMap<>();
    properties.forEach((name, value) -> values.put(name.toString(), value.toString().strip()));
    byFile.put(file, values);
  }

  /** The value of an expression in a script: the nearest folder above it wins, then any other. */
  @Nullable String valueOf(String expression, Path script) {
    Matcher last = LAST_NAME.matcher(expression);
    if (!last.find()) {
      return null;
    }
    String name = last.group(1);
    String value = nearest(name, script);
    return value != null ? value : nearest(name.substring(name.lastIndexOf('.') + 1), script);
  }

  private @Nullable String nearest(String name, Path script) {
    return byFile.entrySet().stream()
        .filter(file -> file.getValue().containsKey(name))
        .max(Comparator.comparingInt(file -> closeness(file.getKey(), script)))
        .map(file -> file.getValue().get(name))
        .orElse(null);
  }

  private static int closeness(Path file, Path script) {
    if (file.equals(script)) {
      return Integer.MAX_VALUE;
    }
    Path folder = file.toAbsolutePath().resolve("..").normalize();
    return script.toAbsolutePath().normalize().startsWith(folder) ? file.getNameCount() : 0;
  }
}
