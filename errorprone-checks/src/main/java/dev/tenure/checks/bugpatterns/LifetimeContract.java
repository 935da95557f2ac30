package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Reports a lifetime annotation that is wrong, or on request one that is missing. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Make a lifetime annotation agree with the code that it describes",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class LifetimeContract extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public LifetimeContract() {
    super(Check.LIFETIME_CONTRACT);
  }
}
