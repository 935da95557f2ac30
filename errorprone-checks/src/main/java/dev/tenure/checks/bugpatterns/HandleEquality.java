package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Reports two handles that are compared by identity. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Compare handles with equals or isNull(), not with == or !=",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class HandleEquality extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public HandleEquality() {
    super(Check.HANDLE_EQUALITY);
  }
}
