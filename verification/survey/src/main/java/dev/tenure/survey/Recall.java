package dev.tenure.survey;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Plants faults in copies of the sources, and counts those that the checks report. */
final class Recall {
  private static final Pattern MAY_RECLAIM =
      Pattern.compile("\\.(release|pop|setPointer|free)\\(|stackPush\\(");

  private final List<String> flags;
  private final PrintStream out;
  private int planted;
  private int caught;

  private Recall(List<String> flags, PrintStream out) {
    this.flags = flags;
    this.out = out;
  }

  static void measure(List<Project> projects, List<String> flags, PrintStream out)
      throws IOException, InterruptedException {
    Recall recall = new Recall(flags, out);
    for (Project project : projects) {
      recall.measure(project);
    }
    out.printf(
        "== all: caught %d of %d (%.1f%%)%n",
        recall.caught, recall.planted, 100.0 * recall.caught / Math.max(1, recall.planted));
  }

  private void measure(Project project) throws IOException, InterruptedException {
    Map<Path, List<Plant>> plants = new TreeMap<>();
    for (Path source : project.sources()) {
      String text = Files.readString(source);
      List<Plant> own = MAY_RECLAIM.matcher(text).find() ? Planter.plantsIn(text) : List.of();
      if (!own.isEmpty()) {
        plants.put(project.root().relativize(source), own);
      }
    }
    if (plants.isEmpty()) {
      out.printf("== %s: nowhere to plant%n", project.name());
      return;
    }
    Set<String> known = new HashSet<>();
    scan(project, select(plants, Set.of())).forEach(finding -> known.add(key(finding)));
    // One scan for each kind, so that no method holds two faults.
    for (Plant.Kind kind : Plant.Kind.values()) {
      Map<Path, List<Plant>> round = select(plants, Set.of(kind));
      if (round.values().stream().anyMatch(own -> !own.isEmpty())) {
        List<Finding> findings = new ArrayList<>(scan(project, round));
        findings.removeIf(finding -> known.contains(key(finding)));
        count(project, kind, round, findings);
      }
    }
  }

  private static Map<Path, List<Plant>> select(Map<Path, List<Plant>> all, Set<Plant.Kind> kinds) {
    Map<Path, List<Plant>> some = new TreeMap<>(all);
    some.replaceAll((_, own) -> own.stream().filter(each -> kinds.contains(each.kind())).toList());
    return some;
  }

  private static String key(Finding finding) {
    return finding.file() + ":" + finding.line() + ":" + finding.check();
  }

  /** Scans these files alone. The rest of the project comes from its published jar. */
  private List<Finding> scan(Project project, Map<Path, List<Plant>> plants)
      throws IOException, InterruptedException {
    try (Scratch copies = Scratch.beside(project)) {
      for (Map.Entry<Path, List<Plant>> file : plants.entrySet()) {
        String text = Files.readString(project.root().resolve(file.getKey()));
        copies.write(file.getKey().toString(), Plant.apply(text, file.getValue()));
      }
      return new Scanner(project, flags).scan(copies.folder()).findings();
    }
  }

  private void count(
      Project project, Plant.Kind kind, Map<Path, List<Plant>> round, List<Finding> findings) {
    int tried = 0;
    int found = 0;
    for (Map.Entry<Path, List<Plant>> file : round.entrySet()) {
      String name = file.getKey().toString().replace('\\', '/');
      for (Plant plant : file.getValue()) {
        tried++;
        if (findings.stream()
            .anyMatch(each -> each.file().equals(name) && plant.isReportedBy(each))) {
          found++;
        } else {
          out.printf("missed %s:%d%n", name, plant.line());
        }
      }
    }
    out.printf("== %s, %s: caught %d of %d%n", project.name(), kind.title, found, tried);
    planted += tried;
    caught += found;
  }
}
