package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A borrowed value outlives its loan. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A borrowed value outlives its loan; keep a handle or a copy",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class BorrowEscapes extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public BorrowEscapes() {
    super(Check.BORROW_ESCAPES);
  }
}
