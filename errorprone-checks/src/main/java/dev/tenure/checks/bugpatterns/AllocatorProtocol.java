package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A frame is not open where it must be, or is not ended on every path. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A frame is not open where it must be, or is not ended on every path",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class AllocatorProtocol extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public AllocatorProtocol() {
    super(Check.ALLOCATOR_PROTOCOL);
  }
}
