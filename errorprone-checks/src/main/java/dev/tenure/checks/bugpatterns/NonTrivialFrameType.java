package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Reports a type that needs clean-up where none will be run. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Use a type that needs no clean-up where none will be run",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class NonTrivialFrameType extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public NonTrivialFrameType() {
    super(Check.NON_TRIVIAL_FRAME_TYPE);
  }
}
