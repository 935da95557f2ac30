package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Reports a change to a copy of a component that is then dropped. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A getter gives a copy, so a change to it must be written back",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class LostWrite extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public LostWrite() {
    super(Check.LOST_WRITE);
  }
}
