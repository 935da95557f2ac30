package dev.tenure.survey;

import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Times whole builds with no check, with Tenure's checks and with NullAway. */
final class Overhead {
  private Overhead() {}

  static void measure(Project project, List<String> flags, int rounds, PrintStream out)
      throws IOException, InterruptedException {
    Map<Checker, List<Run>> runs = new EnumMap<>(Checker.class);
    List<Checker> order = new ArrayList<>(List.of(Checker.values()));
    for (int round = 1; round <= rounds; round++) {
      for (Checker checker : order) {
        Run run = build(project, checker, flags);
        runs.computeIfAbsent(checker, _ -> new ArrayList<>()).add(run);
        out.printf(
            "round %d, %s: %.2f s wall, %.2f s CPU%n",
            round, checker.title(), seconds(run.wall()), seconds(run.cpu()));
      }
      // Taking turns to go first spreads any drift of the machine over all three.
      Collections.rotate(order, 1);
    }
    out.printf("%n%s, median of %d builds%n", project.name(), rounds);
    List<Run> base = runs.getOrDefault(Checker.NONE, List.of());
    runs.forEach(
        (checker, own) ->
            out.printf(
                "%-22s wall %s   CPU %s%n",
                checker.title(), compare(own, base, Run::wall), compare(own, base, Run::cpu)));
  }

  private static Run build(Project project, Checker checker, List<String> given)
      throws IOException, InterruptedException {
    List<String> flags = new ArrayList<>(given);
    // An error would spare javac the writing of classes.
    checker.checks().forEach(check -> flags.add("-Xep:" + check + ":WARN"));
    if (checker == Checker.NULLAWAY) {
      flags.add("-XepOpt:NullAway:AnnotatedPackages=" + String.join(",", project.packages()));
    }
    Run run = new Javac(project, flags).withErrorProne(checker);
    for (Finding finding : run.findings()) {
      if (finding.isError() || finding.isFailure()) {
        throw new IOException("the build with " + checker.title() + " failed:\n" + finding.text());
      }
    }
    return run;
  }

  private static String compare(List<Run> runs, List<Run> base, Function<Run, Duration> cost) {
    double own = median(runs.stream().map(cost).toList());
    double plain = median(base.stream().map(cost).toList());
    return "%6.2f s (%+5.1f%%)".formatted(own, 100 * (own / plain - 1));
  }

  static double median(List<Duration> times) {
    List<Duration> sorted = times.stream().sorted().toList();
    return seconds(sorted.get((sorted.size() - 1) / 2).plus(sorted.get(sorted.size() / 2))) / 2;
  }

  private static double seconds(Duration time) {
    return time.toMillis() / 1000.0;
  }
}
