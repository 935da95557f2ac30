package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A recycled object can show a value from its earlier life. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A recycled object can show a value from its earlier life; reset the field",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class IncompleteReset extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public IncompleteReset() {
    super(Check.INCOMPLETE_RESET);
  }
}
