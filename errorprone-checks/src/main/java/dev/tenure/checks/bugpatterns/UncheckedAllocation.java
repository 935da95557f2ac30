package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** An allocation that may have failed is used. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An allocation that may have failed is used; test it first",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class UncheckedAllocation extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public UncheckedAllocation() {
    super(Check.UNCHECKED_ALLOCATION);
  }
}
