package dev.tenure.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Measures the scanner against plain javac, and on ever larger projects. */
final class ScanCost {
  /** 23 copies of jme3-core are 15,000 files. */
  private static final List<Integer> COPIES = List.of(2, 8, 23);

  private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("Pause .*->(\\d+)M");

  private ScanCost() {}

  static void againstJavac(Project project, List<String> flags, int rounds, PrintStream out)
      throws IOException, InterruptedException {
    List<Run> builds = new ArrayList<>();
    List<Run> scans = new ArrayList<>();
    try (Scratch sources = Scratch.withSourcesOf(project)) {
      for (int round = 0; round < rounds; round++) {
        builds.add(new Javac(project, flags).plain());
        scans.add(new Scanner(project, flags).scan(sources.folder()));
      }
    }
    out.printf("%s, median of %d runs%n", project.name(), rounds);
    out.println("wall: " + ratio(scans, builds, Run::wall));
    out.println("CPU:  " + ratio(scans, builds, Run::cpu));
  }

  private static String ratio(List<Run> scans, List<Run> builds, Function<Run, Duration> cost) {
    double scan = Overhead.median(scans.stream().map(cost).toList());
    double build = Overhead.median(builds.stream().map(cost).toList());
    return "scanner %.1f s, javac %.1f s, %.2f times".formatted(scan, build, scan / build);
  }

  /** Scans copies of jme3-core as one program, each copy in packages of its own. */
  static void growth(Project jme, List<String> given, PrintStream out)
      throws IOException, InterruptedException {
    List<String> flags = new ArrayList<>(List.of("-J-Xmx4g", "-J-Xlog:gc:file=gc.log"));
    flags.addAll(given);
    try (Scratch program = Scratch.beside(jme)) {
      int copies = 0;
      for (int wanted : COPIES) {
        while (copies < wanted) {
          addCopy(jme, "copy" + copies++, program);
        }
        Run run = new Scanner(jme, flags).scan(program.folder());
        int files = copies * jme.sources().size();
        out.printf(
            "%d files: %.1f s wall, %.1f s CPU, %.1f ms of CPU a file, %d MiB of heap, %d"
                + " findings%n",
            files,
            run.wall().toMillis() / 1000.0,
            run.cpu().toMillis() / 1000.0,
            (double) run.cpu().toMillis() / files,
            largestHeap(program.folder().resolve("gc.log")),
            run.findings().size());
      }
    }
  }

  /** Each copy gets the engine's model too, or the checks would have little to follow in it. */
  private static void addCopy(Project jme, String name, Scratch program) throws IOException {
    for (Path source : jme.sources()) {
      String file = name + "/" + jme.root().relativize(source);
      program.write(file, renamed(Files.readString(source), name));
    }
    try (InputStream in =
        ScanCost.class.getResourceAsStream("/dev/tenure/checks/models/jme.model")) {
      String model = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
      program.write("META-INF/tenure/" + name + ".model", renamed(model, name));
    }
  }

  private static String renamed(String text, String prefix) {
    return text.replaceAll("\\b(com\\.jme3|jme3tools|checkers\\.quals)\\b", prefix + ".$1");
  }

  /** The most that was still in use after a collection, in MiB. */
  private static int largestHeap(Path log) throws IOException {
    return HEAP_AFTER_COLLECTION
        .matcher(Files.readString(log))
        .results()
        .mapToInt(after -> Integer.parseInt(after.group(1)))
        .max()
        .orElse(0);
  }
}
