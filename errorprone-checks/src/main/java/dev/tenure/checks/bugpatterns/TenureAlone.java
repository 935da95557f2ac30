package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import dev.tenure.checks.suite.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/**
 * {@code -Xplugin:Tenure}: Error Prone with Tenure's checks alone. It takes Error Prone's flags.
 */
@AutoService(Plugin.class)
public final class TenureAlone implements Plugin {
  private static final String ALL_OFF = "-XepDisableAllChecks";

  /** For javac's service loader. */
  public TenureAlone() {}

  @Override
  public String getName() {
    return "Tenure";
  }

  @Override
  public void init(JavacTask task, String... arguments) {
    List<String> users = new ArrayList<>(List.of(arguments));
    users.removeIf(ALL_OFF::equals);
    List<String> flags = new ArrayList<>(List.of(ALL_OFF));
    // Naming a check overrides the flags for all checks, so those are applied here.
    String level = users.contains("-XepAllErrorsAsWarnings") ? ":WARN" : "";
    for (Check check : Check.values()) {
      if (check.severity() == Check.Severity.ERROR || !users.contains("-XepDisableAllWarnings")) {
        flags.add("-Xep:" + check.id() + level);
      }
    }
    flags.addAll(users);
    errorProne().init(task, flags.toArray(new String[0]));
  }

  private Plugin errorProne() {
    for (Plugin plugin : ServiceLoader.load(Plugin.class, getClass().getClassLoader())) {
      if (plugin.getName().equals("ErrorProne")) {
        return plugin;
      }
    }
    throw new IllegalStateException(
        "-Xplugin:Tenure needs com.google.errorprone:error_prone_core on the processor path");
  }
}
