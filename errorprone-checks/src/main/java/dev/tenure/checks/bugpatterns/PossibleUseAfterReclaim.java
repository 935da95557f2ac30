package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A borrowed value is used after a call that may end its loan. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A borrowed value is used after a call that may end its loan; borrow again",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class PossibleUseAfterReclaim extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public PossibleUseAfterReclaim() {
    super(Check.POSSIBLE_USE_AFTER_RECLAIM);
  }
}
