package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Reports a static field that holds a subsystem. */
@AutoService(BugChecker.class)
@BugPattern(
    summary =
        "Keep a subsystem in an instance field or ask the context for it, never in a static field",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class GlobalSubsystem extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public GlobalSubsystem() {
    super(Check.GLOBAL_SUBSYSTEM);
  }
}
