package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A borrowed value is used after its loan has ended. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A borrowed value is used after its loan has ended; use it earlier or copy it",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class UseAfterReclaim extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public UseAfterReclaim() {
    super(Check.USE_AFTER_RECLAIM);
  }
}
