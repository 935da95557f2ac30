package dev.tenure.scan.analysis;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.tools.javac.tree.JCTree;
import dev.tenure.checks.baseline.Baseline;
import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Fingerprints;
import dev.tenure.checks.javac.Host;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.ownership.Owners;
import dev.tenure.checks.report.Findings;
import dev.tenure.checks.report.Step;
import dev.tenure.checks.suite.Check;
import dev.tenure.checks.suite.Finding;
import dev.tenure.checks.suite.Searches;
import dev.tenure.checks.suite.Suppressions;
import dev.tenure.scan.sources.Batch;
import dev.tenure.scan.sources.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;

/** Compiles one batch, and runs the checks on it. */
final class BatchCheck {
  private final Request request;
  private final Result result;
  private final Baseline baseline;
  private final Map<URI, SourceFile> sources = new HashMap<>();

  BatchCheck(Request request, Result result) {
    this.request = request;
    this.result = result;
    // As in a build, each module may use every entry.
    this.baseline = new Baseline(request.baseline());
  }

  void run(Batch batch, StandardJavaFileManager files, Path scratch, Consumer<String> progress)
      throws IOException {
    List<SourceFile> all = new ArrayList<>(batch.checked());
    all.addAll(batch.support());
    List<JavaFileObject> inputs = new ArrayList<>();
    for (SourceFile source : all) {
      Input input = new Input(source);
      inputs.add(input);
      sources.put(input.toUri(), source);
    }
    inputs.addAll(Generator.generate(all, files, scratch));

    Javac javac = new Javac(files, inputs);
    Map<URI, CompilationUnitTree> units = new HashMap<>();
    javac.attribute(progress).forEach(unit -> units.put(unit.getSourceFile().toUri(), unit));

    for (int i = 0; i < batch.checked().size(); i++) {
      progress.accept("Checking: " + (i + 1) + " of " + batch.checked().size() + " files");
      SourceFile file = batch.checked().get(i);
      URI uri = inputs.get(i).toUri();
      CompilationUnitTree unit = units.get(uri);
      if (unit != null) {
        check(file, unit, javac);
      } else if (javac.hasSyntaxError(uri)) {
        result.unparsed.add(file + ":" + javac.firstErrorIn(uri));
      } else {
        result.skipped.add(file + ": javac failed on this file");
      }
    }
    result.notices.addAll(javac.notices());
  }

  private void check(SourceFile file, CompilationUnitTree unit, Javac javac) {
    Host host =
        new Host(
            request.options(),
            name -> request.checks().stream().anyMatch(check -> check.id().equals(name)));
    Compilation compilation = Compilation.of(javac.context(), unit, host);
    javac.requireConfigured();
    if (javac.hasErrors(unit)) {
      result.unresolved.add(file + ":" + javac.firstErrorIn(unit.getSourceFile().toUri()));
      for (String name : Unknowns.packagesMissedBy(unit)) {
        result.missingPackages.merge(name, 1, Integer::sum);
      }
    } else if (Unknowns.areIn(unit)) {
      result.unresolved.add(file + ": uses what is unknown in another file");
    } else {
      result.resolved.add(file);
    }
    Set<Tree> givenUp = new HashSet<>();
    guarded(file, "The checks", () -> givenUp.addAll(skippedForUnknowns(unit, compilation)));
    for (Check check : request.checks()) {
      guarded(
          file,
          check.id(),
          () -> {
            for (Finding finding : Searches.run(check, compilation, unit)) {
              if (!givenUp.contains(finding.at().getLeaf()) && !Suppressions.hide(finding)) {
                report(finding, compilation);
              }
            }
          });
    }
    guarded(file, "The summary", () -> takeStock(unit, compilation));
  }

  private void takeStock(CompilationUnitTree unit, Compilation compilation) {
    Allocations.count(unit, compilation.catalog(), result.allocations);
    Owners.of(compilation, unit)
        .acquisitionsIn(unit)
        .forEach((family, count) -> result.allocations.merge(family, count, Integer::sum));
    Source source = compilation.source(unit);
    result.lookAlikes.addAll(LookAlikes.in(unit, compilation, tree -> placeOf(source, tree)));
  }

  /** A fault of Tenure's on one file must not cost the findings of the others. */
  private void guarded(SourceFile file, String who, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      StackTraceElement[] trace = e.getStackTrace();
      String origin = trace.length == 0 ? "" : " at " + trace[0];
      result.skipped.add(file + ": " + who + " stopped because of a bug in Tenure: " + e + origin);
    }
  }

  /** Notes the skipped methods. A build warns of each, but the unknown gives no finding. */
  private Set<Tree> skippedForUnknowns(CompilationUnitTree unit, Compilation compilation) {
    Set<Tree> trees = new HashSet<>();
    for (Findings.Finding found : Findings.in(compilation, unit)) {
      Fault fault = found.fault();
      if (fault.problem() == Problem.TOO_LARGE || fault.problem() == Problem.CRASHED) {
        Tree tree = found.path().getLeaf();
        Place place = placeOf(compilation.source(unit), tree);
        result.skipped.add(place + ": " + fault.subject() + ", because " + reasonOf(fault));
        if (Unknowns.areIn(tree)) {
          trees.add(tree);
        }
      }
    }
    return trees;
  }

  /** The detail of a crash is a whole stack trace. */
  private static String reasonOf(Fault skip) {
    if (skip.problem() != Problem.CRASHED) {
      return skip.detail();
    }
    List<String> top = skip.detail().lines().limit(2).map(String::strip).toList();
    return "of a bug in Tenure: " + String.join(" ", top);
  }

  private void report(Finding finding, Compilation compilation) {
    Source source = compilation.source(finding.at().getCompilationUnit());
    if (Doubts.about(finding, source)) {
      return;
    }
    Entry identity =
        Fingerprints.of(finding.check().id(), finding.at(), source, compilation.catalog());
    if (baseline.accept(identity)) {
      result.accepted++;
      return;
    }
    List<Issue.Stop> stops = new ArrayList<>();
    for (Step step : finding.message().steps()) {
      // A step in generated code has no file to show.
      if (sources.containsKey(uriOf(step.site().source()))) {
        stops.add(new Issue.Stop(step.label(), placeOf(step.site())));
      }
    }
    Place place = placeOf(source, finding.at().getLeaf());
    result.issues.add(new Issue(finding.check(), place, finding.message().text(), stops, identity));
  }

  private Place placeOf(Site site) {
    Place whole = placeOf(site.source(), site.tree());
    int start = site.atEnd() ? whole.end() - 1 : whole.start();
    return new Place(whole.file(), start, whole.end(), start, (int) site.source().line(start));
  }

  private Place placeOf(Source source, Tree tree) {
    SourceFile file = Objects.requireNonNull(sources.get(uriOf(source)));
    int caret = Math.max(0, ((JCTree) tree).pos().getPreferredPosition());
    int start = source.start(tree) < 0 ? caret : (int) source.start(tree);
    int end = Math.max((int) source.end(tree), Math.min(start + 1, file.text().length()));
    return new Place(file, start, end, caret, (int) source.line(caret));
  }

  private static URI uriOf(Source source) {
    return source.unit().getSourceFile().toUri();
  }
}
