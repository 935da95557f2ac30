package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.WorkloadBenchmark;
import dev.tenure.samples.benchmarks.swarm.FrameTimes;
import dev.tenure.samples.benchmarks.swarm.Frames;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs each measurement in a JVM of its own, all with the same flags. */
final class Forks {
  private static final List<String> FLAGS =
      List.of(
          "-XX:+UseG1GC",
          "-Xms512m",
          "-Xmx512m",
          "-XX:+AlwaysPreTouch",
          "--enable-native-access=ALL-UNNAMED",
          // The rest serve the peers: Unsafe for Agrona and LWJGL, and no checks in either.
          "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
          "-Dagrona.disable.bounds.checks=true",
          "-Dorg.lwjgl.util.NoChecks=true",
          "-Ddominion.show-banner=false");

  private final Path log;
  private final String profiler;

  /** All that JMH prints goes to the log. The profiler is one of JMH's, or empty. */
  Forks(Path log, String profiler) throws IOException {
    this.log = log;
    this.profiler = profiler;
    Files.writeString(log, "");
  }

  List<Timing.Sample> measure(Trial trial) throws IOException, RunnerException {
    Scene scene = trial.scene();
    Path output = log.resolveSibling("last-fork.log");
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(WorkloadBenchmark.class.getName())
            .param("contestant", trial.contestant().id())
            .param("objects", String.valueOf(scene.objects()))
            .param("inUse", String.valueOf(scene.inUse()))
            .param("batch", String.valueOf(scene.batch()))
            .param("aged", String.valueOf(scene.aged()))
            .operationsPerInvocation(scene.batch())
            .jvm(trial.jdk().java())
            .jvmArgs(flags(trial.escapeAnalysis()).toArray(String[]::new))
            .forks(1)
            .warmupIterations(trial.escapeAnalysis() ? 3 : 2)
            .warmupTime(TimeValue.milliseconds(350))
            .measurementIterations(trial.escapeAnalysis() ? 5 : 2)
            .measurementTime(TimeValue.milliseconds(250))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .output(output.toString());
    if (!profiler.isEmpty()) {
      options.addProfiler(profiler);
    }
    RunResult result = new Runner(options.build()).runSingle();
    Files.write(log, Files.readAllBytes(output), StandardOpenOption.APPEND);
    List<Timing.Sample> samples =
        result.getAggregatedResult().getIterationResults().stream().map(Forks::sample).toList();
    // JMH counts the garbage of closing the work as part of the last iteration.
    return samples.subList(0, samples.size() - 1);
  }

  /** Plays one game of {@link FrameTimes}. */
  Frames play(String game, int frames, boolean escapeAnalysis)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Jdk.current().java()));
    command.addAll(flags(escapeAnalysis));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(FrameTimes.class.getName(), game, String.valueOf(frames)));
    Process match = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    String line = new String(match.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (match.waitFor() != 0) {
      throw new IOException("The game '" + game + "' ended with status " + match.exitValue());
    }
    return Frames.parse(line);
  }

  private static List<String> flags(boolean escapeAnalysis) {
    List<String> flags = new ArrayList<>(FLAGS);
    if (!escapeAnalysis) {
      flags.add("-XX:-DoEscapeAnalysis");
    }
    return flags;
  }

  private static Timing.Sample sample(IterationResult iteration) {
    double bytes =
        Objects.requireNonNull(iteration.getSecondaryResults().get("gc.alloc.rate.norm"), "bytes")
            .getScore();
    return new Timing.Sample(iteration.getPrimaryResult().getScore(), bytes);
  }
}
