package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.swarm.Frames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the benchmarks, prints the report, and writes it and its chart to a folder. */
public final class Benchmarks {
  private static final int FRAMES = 1500;

  private final StringBuilder report = new StringBuilder();
  private final Path folder;
  private final Forks forks;

  private Benchmarks(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    forks = new Forks(folder.resolve("jmh.log"), System.getProperty("benchmarks.profiler", ""));
  }

  /** Takes the folder. The other settings are the system properties {@code benchmarks.*}. */
  public static void main(String[] args) throws IOException, RunnerException, InterruptedException {
    String forks = System.getProperty("benchmarks.forks", "2");
    if (!forks.matches("[1-9]\\d{0,3}")) {
      throw new IllegalArgumentException("benchmarks.forks must be from 1 to 9999: " + forks);
    }
    Plan plan = Plan.of(System.getProperty("benchmarks.only", "all"), jdk17());
    new Benchmarks(Path.of(args[0])).run(plan, Integer.parseInt(forks));
  }

  private static Optional<Jdk> jdk17() throws IOException {
    String home = System.getProperty("benchmarks.jdk17", "");
    Optional<Jdk> jdk = Jdk.at(Path.of(home)).filter(found -> found.feature().equals("17"));
    if (jdk.isEmpty()) {
      System.err.println("No JDK 17 at '" + home + "'; for its rows, set -Dbenchmarks.jdk17=HOME");
    }
    return jdk;
  }

  private void run(Plan plan, int passes)
      throws IOException, RunnerException, InterruptedException {
    Function<Trial, Timing> timings = measure(plan.forks(passes));
    for (Map.Entry<Jdk, List<Row>> entry : plan.rows().entrySet()) {
      Jdk jdk = entry.getKey();
      List<Comparison> comparisons =
          entry.getValue().stream().flatMap(row -> Comparison.of(row, jdk, timings)).toList();
      section("JDK " + jdk.version(), Tables.ratios(comparisons));
      if (jdk.equals(Jdk.current())) {
        String title = "How many times faster Tenure is, on JDK " + jdk.feature();
        Files.writeString(folder.resolve("performance.svg"), Chart.of(title, comparisons));
      }
    }
    if (plan.growth()) {
      section("Growth", Tables.growth(Rows.GROWTH, Jdk.current(), timings));
    }
    if (plan.footprint()) {
      section("Memory beyond the fields", Tables.footprint());
    }
    if (plan.swarm()) {
      section("The swarm game", playSwarm(passes));
    }
    System.out.println("The report, the chart and JMH's log are in " + folder);
  }

  private String playSwarm(int passes) throws IOException, InterruptedException {
    Frames tenure = forks.play("Tenure", FRAMES, true);
    Frames plain = forks.play("plain", FRAMES, true);
    for (int pass = 1; pass < passes; pass++) {
      tenure = tenure.plus(forks.play("Tenure", FRAMES, true));
      plain = plain.plus(forks.play("plain", FRAMES, true));
    }
    return SwarmTable.of(tenure, forks.play("Tenure", FRAMES, false), plain);
  }

  private Function<Trial, Timing> measure(List<Trial> trials) throws IOException, RunnerException {
    Map<Trial, List<Timing.Sample>> samples = new HashMap<>();
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      System.err.printf(
          "%d/%d %s on JDK %s%n", i + 1, trials.size(), trial.contestant(), trial.jdk().feature());
      samples.computeIfAbsent(trial, _ -> new ArrayList<>()).addAll(forks.measure(trial));
    }
    return trial -> Timing.of(Objects.requireNonNull(samples.get(trial)));
  }

  private void section(String title, String table) throws IOException {
    String text = "## " + title + "\n\n" + table + "\n";
    System.out.print(text);
    Files.writeString(folder.resolve("report.md"), report.append(text));
  }
}
