package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.declarations.HandleComparisons;

/** Reports two handles that are compared by identity. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Compare handles with equals or isNull(), not with == or !=",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class HandleEquality extends TenureCheck
    implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1L;

  @Override
  public Description matchCompilationUnit(CompilationUnitTree unit, VisitorState state) {
    return reportAll(
        state, run -> run.part(HandleComparisons.class, HandleComparisons::new).in(unit));
  }
}
