package dev.tenure.checks.report;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.declarations.CleanUp;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.ownership.Owners;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** The faults and breaches of the file under analysis, each with the path to its place. */
public final class Findings {
  /** A fault, ready to report. */
  public record Finding(Fault fault, TreePath path) {}

  /** A breach, ready to report. */
  public record BreachFinding(Breach breach, TreePath path) {}

  private final Compilation compilation;
  private @Nullable CompilationUnitTree file;
  private List<Finding> faults = List.of();
  private List<BreachFinding> breaches = List.of();

  private Findings(Compilation compilation) {
    this.compilation = compilation;
  }

  /** The faults of loans in a file, in source order. */
  public static List<Finding> in(Compilation compilation, CompilationUnitTree file) {
    return of(compilation, file).faults;
  }

  /** The breaches of ownership in a file, in source order. */
  public static List<BreachFinding> breachesIn(Compilation compilation, CompilationUnitTree file) {
    return of(compilation, file).breaches;
  }

  /** The first check to ask pays for all of them. */
  private static Findings of(Compilation compilation, CompilationUnitTree file) {
    Findings cache = compilation.part(Findings.class, Findings::new);
    return file.equals(cache.file) ? cache : compilation.quietly(run -> cache.analyse(file));
  }

  private Findings analyse(CompilationUnitTree unit) {
    file = unit;
    Owners owners = Owners.of(compilation, unit);
    CleanUp cleanUp = new CleanUp(compilation, unit);
    breaches = locate(owners.in(unit), Breach::at, BreachFinding::new, unit);
    List<Fault> found =
        Inference.of(compilation, unit)
            .analyse(
                unit,
                (type, model) -> {
                  cleanUp.record(type, model);
                  owners.record(type, model);
                });
    if (compilation.settings().countLimits() && owners.limitedIn(unit) > 0) {
      String note =
          "[Tenure] Methods at a limit of the ownership checks: " + owners.limitedIn(unit);
      compilation.catalog().trees().printMessage(Diagnostic.Kind.NOTE, note, unit, unit);
    }
    faults = locate(found, Fault::at, Finding::new, unit);
    return this;
  }

  private <T, F> List<F> locate(
      List<T> all,
      Function<T, Site> place,
      BiFunction<T, TreePath, F> finding,
      CompilationUnitTree unit) {
    if (all.isEmpty()) {
      return List.of();
    }
    Map<Tree, List<T>> byTree = new HashMap<>();
    Source source = compilation.source(unit);
    for (T fault : all) {
      byTree.computeIfAbsent(place.apply(fault).tree(), tree -> new ArrayList<>()).add(fault);
    }
    Map<Long, List<F>> byStart = new TreeMap<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        for (T fault : Objects.requireNonNullElse(byTree.remove(tree), List.<T>of())) {
          TreePath path = new TreePath(getCurrentPath(), tree);
          byStart
              .computeIfAbsent(source.start(path.getLeaf()), start -> new ArrayList<>())
              .add(finding.apply(fault, path));
        }
        return byTree.isEmpty() ? null : super.scan(tree, null);
      }
    }.scan(new TreePath(unit), null);
    return byStart.values().stream().flatMap(List::stream).toList();
  }
}
