package dev.tenure.checks.bugpatterns;

import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.report.Findings;
import dev.tenure.checks.report.Fixes;
import dev.tenure.checks.report.Messages;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** A check that reports some of the problems that the shared analysis finds. */
abstract class FlowCheck extends TenureCheck implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1L;

  private final EnumSet<Problem> problems;

  FlowCheck(Problem first, Problem... rest) {
    problems = EnumSet.of(first, rest);
  }

  @Override
  public Description matchCompilationUnit(CompilationUnitTree file, VisitorState state) {
    Compilation compilation = Compilation.of(state);
    // Loops, constructors and lambdas are visited more than once; a line gets one finding.
    Set<String> reported = new HashSet<>();
    for (Findings.Finding finding : Findings.in(compilation, file)) {
      Fault fault = finding.fault();
      if (problems.contains(fault.problem()) && reported.add(fault.at().location())) {
        report(state, finding.path(), Messages.of(fault), Fixes.of(fault, compilation.catalog()));
      }
    }
    return Description.NO_MATCH;
  }
}
