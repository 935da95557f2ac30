package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A handle is used after its object was freed. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A handle is used after its object was freed; test it or use it earlier",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class StaleHandle extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public StaleHandle() {
    super(Check.STALE_HANDLE);
  }
}
