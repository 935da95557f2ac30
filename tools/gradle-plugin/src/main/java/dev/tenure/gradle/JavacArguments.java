package dev.tenure.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** What javac and its JVM must be told to run the checks. */
final class JavacArguments {
  private static final String ALONE = "-Xplugin:Tenure";
  private static final String ERROR_PRONE = "-Xplugin:ErrorProne";

  private JavacArguments() {}

  /** The user's arguments, with these flags in a new plug-in argument or in the one they have. */
  static List<String> withChecks(List<String> users, List<String> flags) {
    List<String> arguments = new ArrayList<>();
    List<String> plugin = new ArrayList<>(List.of(ALONE));
    for (String argument : users) {
      List<String> words = List.of(argument.strip().split("\\s+"));
      if (words.get(0).equals(ERROR_PRONE) || words.get(0).equals(ALONE)) {
        plugin = new ArrayList<>(words);
      } else {
        arguments.add(argument);
      }
    }
    // A build that turns off Error Prone's checks and applies this plugin still wants Tenure's.
    if (plugin.contains("-XepDisableAllChecks")) {
      plugin.set(0, ALONE);
    }
    plugin.addAll(flags);
    arguments.add(String.join(" ", plugin));
    arguments.add("-XDcompilePolicy=simple");
    arguments.add("--should-stop=ifError=FLOW");
    arguments.add("-XDaddTypeAnnotationsToSymbol=true");
    return arguments;
  }

  /** One of Tenure's options. The file is a URI, since javac splits at spaces. */
  static String option(String name, File file) {
    return "-XepOpt:Tenure:" + name + "=" + file.toPath().toUri().toString().replace(",", "%2C");
  }

  /** The flags that open javac's internals to Error Prone. */
  static List<String> forJvm() {
    List<String> flags = new ArrayList<>();
    for (String name :
        List.of("api", "file", "main", "model", "parser", "processing", "tree", "util")) {
      flags.add("--add-exports=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    for (String name : List.of("code", "comp")) {
      flags.add("--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    return flags;
  }
}
