package dev.tenure.survey;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of the survey. */
public final class Survey {
  private static final String USAGE =
      "usage: -Dsurvey='COMMAND [PROJECT...] [--rounds=N] [-Xep...] [-J...]'\n"
          + "The commands are findings, compare, recall, overhead, scan-time and scan-growth.\n"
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

  /** Returns false if the scanner and Error Prone disagree. Findings are no failure. */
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
      names.addAll(
          List.of("overhead", "scan-time").contains(command)
              ? List.of("jme3-core")
              : Project.NAMES);
    }
    List<Project> projects = names.stream().map(name -> new Project(home, name)).toList();
    switch (command) {
      case "findings" -> {
        for (Project project : projects) {
          findings(project, flags, out);
        }
      }
      case "compare" -> {
        boolean agree = true;
        for (Project project : projects) {
          agree &= Comparison.agree(project, findings(project, flags, out), flags, out);
        }
        return agree;
      }
      case "scan-time" -> {
        for (Project project : projects) {
          ScanCost.againstJavac(project, flags, rounds, out);
        }
      }
      case "scan-growth" -> ScanCost.growth(new Project(home, "jme3-core"), flags, out);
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

  private static List<Finding> findings(Project project, List<String> flags, PrintStream out)
      throws IOException, InterruptedException {
    try (Scratch sources = Scratch.withSourcesOf(project)) {
      List<Finding> findings = new Scanner(project, flags).scan(sources.folder()).findings();
      findings.forEach(finding -> out.println(finding.text()));
      long errors = findings.stream().filter(Finding::isError).count();
      out.printf(
          "== %s: %d files, %d errors, %d warnings%n",
          project.name(), project.sources().size(), errors, findings.size() - errors);
      return findings;
    }
  }
}
