package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.declarations.LifetimeContracts;

/** Reports a lifetime annotation that is wrong, or on request one that is missing. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Make a lifetime annotation agree with the code that it describes",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class LifetimeContract extends TenureCheck
    implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1L;

  @Override
  public Description matchCompilationUnit(CompilationUnitTree unit, VisitorState state) {
    return reportAll(
        state, run -> run.part(LifetimeContracts.class, LifetimeContracts::new).in(unit));
  }
}
