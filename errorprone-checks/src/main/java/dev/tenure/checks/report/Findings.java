package dev.tenure.checks.report;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.declarations.CleanUp;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The faults of the file under analysis, each with the path to its place. */
public final class Findings {
  /** A fault, ready to report. */
  public record Finding(Fault fault, TreePath path) {}

  private final Compilation compilation;
  private @Nullable CompilationUnitTree file;
  private List<Finding> findings = List.of();

  private Findings(Compilation compilation) {
    this.compilation = compilation;
  }

  /** The findings of a file, in source order. The first check to ask pays for all of them. */
  public static List<Finding> in(Compilation compilation, CompilationUnitTree file) {
    Findings cache = compilation.part(Findings.class, Findings::new);
    if (!file.equals(cache.file)) {
      cache.file = file;
      cache.findings =
          cache.locate(
              compilation.quietly(
                  run -> Inference.of(run, file).analyse(file, new CleanUp(run, file)::record)),
              file);
    }
    return cache.findings;
  }

  private List<Finding> locate(List<Fault> faults, CompilationUnitTree unit) {
    if (faults.isEmpty()) {
      return List.of();
    }
    Map<Tree, List<Fault>> byTree = new HashMap<>();
    for (Fault fault : faults) {
      byTree.computeIfAbsent(fault.at().tree(), tree -> new ArrayList<>()).add(fault);
    }
    List<Finding> located = new ArrayList<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        List<Fault> here = byTree.remove(tree);
        for (Fault fault : here == null ? List.<Fault>of() : here) {
          located.add(new Finding(fault, new TreePath(getCurrentPath(), tree)));
        }
        return byTree.isEmpty() ? null : super.scan(tree, null);
      }
    }.scan(new TreePath(unit), null);
    Source source = compilation.source(unit);
    located.sort(Comparator.comparingLong(finding -> source.start(finding.path().getLeaf())));
    return located;
  }
}
