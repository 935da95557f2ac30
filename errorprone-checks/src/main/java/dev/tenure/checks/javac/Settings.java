package dev.tenure.checks.javac;

import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.Models;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * The {@code -XepOpt:Tenure:} options.
 *
 * @param searchPath further folders that hold {@code META-INF/tenure} or {@code .tenure} files
 * @param baseline the file of accepted findings, if any
 * @param writeBaseline whether that file is to be written instead of read
 * @param dump the method whose analysis is to be printed, as {@code Class#method}
 * @param countLimits whether to say how many methods have reached each limit of the analysis
 */
public record Settings(
    List<String> models,
    List<String> searchPath,
    List<String> subsystems,
    @Nullable String baseline,
    boolean writeBaseline,
    boolean requireContracts,
    @Nullable String dump,
    boolean countLimits) {
  static final Settings DEFAULT =
      new Settings(List.of(), List.of(), List.of(), null, false, false, null, false);

  private static final String PREFIX = "Tenure:";
  private static final List<String> NAMES =
      List.of(
          "Models",
          "SearchPath",
          "Subsystems",
          "Baseline",
          "WriteBaseline",
          "RequireContracts",
          "Dump",
          "CountLimits");

  /** What Error Prone makes of an option that has no value. */
  private static final String NO_VALUE = "true";

  /**
   * Reads the options, or throws a {@link BadFileException} that names the one at fault.
   *
   * @param flags Error Prone's options by name
   * @param plugins javac's {@code -Xplugin} arguments, before it splits them at every space
   */
  static Settings parse(Map<String, String> flags, String plugins) {
    boolean any = false;
    for (String key : flags.keySet()) {
      if (key.regionMatches(true, 0, PREFIX, 0, PREFIX.length() - 1)) {
        requireKnown(key);
        any = true;
      }
    }
    if (!any) {
      return DEFAULT;
    }
    OptionValues values = new OptionValues(flags, plugins);
    List<String> subsystems = new ArrayList<>();
    for (String name : values.list(PREFIX + "Subsystems")) {
      if (!SourceVersion.isName(
          name.endsWith(".*") ? name.substring(0, name.length() - 2) : name)) {
        throw bad(
            "Subsystems",
            "needs qualified class names, as in =com.acme.Audio,com.acme.Input"
                + (name.equals(NO_VALUE) ? "" : "; '" + name + "' is none"));
      }
      subsystems.add(Models.normalise(name));
    }
    String baseline = values.last(PREFIX + "Baseline");
    baseline = baseline == null ? null : file("Baseline", baseline);
    String write = values.last(PREFIX + "WriteBaseline");
    boolean writing = write != null && !write.equalsIgnoreCase("false");
    if (write != null && writing && !write.equalsIgnoreCase(NO_VALUE)) {
      baseline = file("WriteBaseline", write);
    } else if (writing && baseline == null) {
      throw bad(
          "WriteBaseline", "needs a file: write it as =FILE, or add -XepOpt:Tenure:Baseline=FILE");
    }
    String dump = values.last(PREFIX + "Dump");
    if (dump != null && !(dump.contains("#") && SourceVersion.isName(dump.replace('#', '.')))) {
      throw bad("Dump", "needs a class and a method, as in =Level#update");
    }
    return new Settings(
        files("Models", values),
        files("SearchPath", values),
        subsystems,
        baseline,
        writing,
        isOn("RequireContracts", values),
        dump,
        isOn("CountLimits", values));
  }

  private static boolean isOn(String option, OptionValues values) {
    String value = values.last(PREFIX + option);
    boolean on = NO_VALUE.equalsIgnoreCase(value);
    if (value != null && !on && !value.equalsIgnoreCase("false")) {
      throw bad(option, "is true or false, not '" + value + "'");
    }
    return on;
  }

  private static List<String> files(String option, OptionValues values) {
    List<String> files = new ArrayList<>();
    for (String value : values.list(PREFIX + option)) {
      files.add(file(option, value));
    }
    return files;
  }

  private static String file(String option, String value) {
    if (value.isEmpty() || value.equals(NO_VALUE)) {
      throw bad(option, "needs a file: write it as =FILE");
    }
    try {
      // Some build tools refuse an option that holds a space, and a URI has none.
      return value.startsWith("file:/") ? Path.of(URI.create(value)).toString() : value;
    } catch (IllegalArgumentException e) {
      throw bad(option, "'" + value + "' is not the URI of a file: " + e.getMessage());
    }
  }

  private static void requireKnown(String key) {
    String name = key.substring(Math.min(key.length(), PREFIX.length()));
    if (!key.startsWith(PREFIX) || !NAMES.contains(name)) {
      throw new BadFileException(
          "-XepOpt:" + key,
          "no such option; did you mean "
              + PREFIX
              + Spelling.nearest(name, NAMES)
              + "? The options are "
              + String.join(", ", NAMES));
    }
  }

  private static BadFileException bad(String option, String cause) {
    return new BadFileException("-XepOpt:" + PREFIX + option, cause);
  }
}
