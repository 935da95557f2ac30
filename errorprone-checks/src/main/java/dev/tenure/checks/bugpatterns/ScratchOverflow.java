package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A lender will run out of room. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A lender will run out of room; ask for less or reclaim sooner",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class ScratchOverflow extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public ScratchOverflow() {
    super(Check.SCRATCH_OVERFLOW);
  }
}
