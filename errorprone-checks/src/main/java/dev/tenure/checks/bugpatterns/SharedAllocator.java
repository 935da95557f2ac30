package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.declarations.StaticLenders;
import dev.tenure.checks.flow.Problem;

/** A single-threaded lender is shared between threads. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A single-threaded lender is shared between threads; give each its own",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class SharedAllocator extends FlowCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public SharedAllocator() {
    super(Problem.USED_IN_PARALLEL, Problem.USED_BY_TWO_TASKS);
  }

  @Override
  public Description matchCompilationUnit(CompilationUnitTree file, VisitorState state) {
    reportAll(state, run -> StaticLenders.in(file, run.catalog()));
    return super.matchCompilationUnit(file, state);
  }
}
