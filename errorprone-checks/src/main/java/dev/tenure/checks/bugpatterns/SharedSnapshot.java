package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Reports a copy of a pool that holds a matrix or an array by reference. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Two pools would share a matrix or an array; store it by value with @Inline",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class SharedSnapshot extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public SharedSnapshot() {
    super(Check.SHARED_SNAPSHOT);
  }
}
