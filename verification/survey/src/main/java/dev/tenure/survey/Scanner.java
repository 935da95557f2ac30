package dev.tenure.survey;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the scanner's jar, with a project's libraries and with flags that are meant for a build. */
record Scanner(Project project, List<String> flags) {
  static final String JAR = "tenure-scan-all.jar";

  /** Scans a folder, and throws unless all of its code was checked. */
  Run scan(Path folder) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>();
    flags.stream()
        .filter(flag -> flag.startsWith("-J"))
        .forEach(flag -> arguments.add(flag.substring(2)));
    arguments.addAll(List.of("-jar", project.home().resolve("tools").resolve(JAR).toString()));
    flags.stream()
        .filter(flag -> !flag.startsWith("-J"))
        .forEach(flag -> arguments.add(optionFor(flag)));
    arguments.addAll(List.of("--class-path", Project.joined(project.classPath()), "."));
    Run run = Run.of("java", arguments, folder);
    if (run.status() > 1
        || !run.printed().contains("fully resolved (100%)")
        || run.printed().contains("\nSkipped (")) {
      throw new IOException("not all of " + project.name() + " was checked:\n" + run.printed());
    }
    return run;
  }

  /** The scanner's spelling of a flag of Error Prone. */
  static String optionFor(String flag) {
    String option =
        flag.replaceFirst("^-XepOpt:Tenure:Subsystems=", "--subsystems=")
            .replaceFirst("^-XepOpt:Tenure:Models=", "--model=")
            .replaceFirst("^-Xep:(\\w+):OFF$", "--disable=$1");
    if (option.equals(flag)) {
      throw new IllegalArgumentException("the scanner has no option for " + flag);
    }
    return option;
  }
}
