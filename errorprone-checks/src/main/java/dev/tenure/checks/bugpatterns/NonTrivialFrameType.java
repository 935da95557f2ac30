package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.declarations.NonTrivialTypes;

/** Reports a type that needs clean-up where none will be run. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Use a type that needs no clean-up where none will be run",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class NonTrivialFrameType extends TenureCheck
    implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1L;

  @Override
  public Description matchCompilationUnit(CompilationUnitTree unit, VisitorState state) {
    return reportAll(state, run -> run.part(NonTrivialTypes.class, NonTrivialTypes::new).in(unit));
  }
}
