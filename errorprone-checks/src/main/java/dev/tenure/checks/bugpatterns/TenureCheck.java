package dev.tenure.checks.bugpatterns;

import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.fixes.SuggestedFix;
import com.google.errorprone.matchers.Description;
import com.sun.source.util.TreePath;
import org.jspecify.annotations.Nullable;

/** The base of every check: the one way that a finding reaches the user. */
abstract class TenureCheck extends BugChecker {
  private static final long serialVersionUID = 1L;

  /** Reports a finding at the leaf of a path. */
  final void report(VisitorState state, TreePath at, String message, @Nullable SuggestedFix fix) {
    Description.Builder description = buildDescription(at.getLeaf()).setMessage(message);
    if (fix != null) {
      description.addFix(fix);
    }
    state.reportMatch(description.build());
  }
}
