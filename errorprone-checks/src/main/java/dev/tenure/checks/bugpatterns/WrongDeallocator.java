package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Something is released by a call that does not go with the one that made it. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Release a resource with the call that goes with the one that made it",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class WrongDeallocator extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public WrongDeallocator() {
    super(Check.WRONG_DEALLOCATOR);
  }
}
