package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** An allocator is given a constant that it would throw on. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An allocator is given a constant that it would throw on",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE)
public final class InvalidAllocatorArgument extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public InvalidAllocatorArgument() {
    super(Check.INVALID_ALLOCATOR_ARGUMENT);
  }
}
