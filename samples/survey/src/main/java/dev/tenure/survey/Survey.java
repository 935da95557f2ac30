package dev.tenure.survey;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of the survey. */
public final class Survey {
  private static final String USAGE =
      "usage: -Dsurvey='findings|recall|overhead [PROJECT...] [--rounds=N] [-Xep...] [-J...]'\n"
          + "The projects are "
          + String.join(", ", Project.NAMES);

  private Survey() {}

  /** Takes the folder that Maven has filled, then the words of {@code -Dsurvey}. */
  public static void main(String[] arguments) throws InterruptedException {
    try {
      System.exit(run(List.of(arguments), System.out) ? 0 : 1);
    } catch (IOException | IllegalArgumentException e) {
      System.err.println("survey: " + e.getMessage());
      System.exit(2);
    }
  }

  /** Returns whether all the code was checked. Findings are no failure. */
  static boolean run(List<String> arguments, PrintStream out)
      throws IOException, InterruptedException {
    if (arguments.size() < 2) {
      throw new IllegalArgumentException("no command\n" + USAGE);
    }
    Path home = Path.of(arguments.get(0)).toAbsolutePath();
    String command = arguments.get(1);
    List<String> names = new ArrayList<>();
    List<String> flags = new ArrayList<>();
    int rounds = 5;
    for (String word : arguments.subList(2, arguments.size())) {
      if (word.matches("--rounds=[1-9][0-9]{0,2}")) {
        rounds = Integer.parseInt(word.substring(word.indexOf('=') + 1));
      } else if (word.startsWith("-Xep") || word.startsWith("-J")) {
        flags.add(word);
      } else if (Project.NAMES.contains(word)) {
        names.add(word);
      } else {
        throw new IllegalArgumentException("'" + word + "' is no project or option\n" + USAGE);
      }
    }
    if (names.isEmpty()) {
      names.addAll(command.equals("overhead") ? List.of("jme3-core") : Project.NAMES);
    }
    List<Project> projects = names.stream().map(name -> new Project(home, name)).toList();
    switch (command) {
      case "findings" -> {
        return findings(projects, flags, out);
      }
      case "recall" -> Recall.measure(projects, flags, out);
      case "overhead" -> {
        for (Project project : projects) {
          Overhead.measure(project, flags, rounds, out);
        }
      }
      default -> throw new IllegalArgumentException("'" + command + "' is no command\n" + USAGE);
    }
    return true;
  }

  private static boolean findings(List<Project> projects, List<String> flags, PrintStream out)
      throws IOException, InterruptedException {
    boolean complete = true;
    for (Project project : projects) {
      List<Path> sources = project.sources();
      List<Finding> findings =
          new Javac(project, Checker.TENURE, flags)
              .compile(project.root(), sources).findings().stream()
                  .filter(finding -> finding.isTenure() || finding.isFailure())
                  .toList();
      findings.forEach(finding -> out.println(finding.text()));
      long failures = findings.stream().filter(Finding::isFailure).count();
      long errors = findings.stream().filter(each -> each.isError() && !each.isFailure()).count();
      out.printf(
          "== %s: %d files, %d errors, %d warnings, %d crashes or skipped methods%n",
          project.name(), sources.size(), errors, findings.size() - errors - failures, failures);
      complete &= failures == 0;
    }
    return complete;
  }
}
