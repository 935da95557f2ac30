package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.declarations.GlobalSubsystems;

/** Reports a static field that holds a subsystem. */
@AutoService(BugChecker.class)
@BugPattern(
    summary =
        "Keep a subsystem in an instance field or ask the context for it, never in a static field",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class GlobalSubsystem extends TenureCheck
    implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1L;

  @Override
  public Description matchCompilationUnit(CompilationUnitTree unit, VisitorState state) {
    return reportAll(
        state, run -> run.part(GlobalSubsystems.class, GlobalSubsystems::new).in(unit));
  }
}
