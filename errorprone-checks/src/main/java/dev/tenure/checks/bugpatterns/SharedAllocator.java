package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** A single-threaded lender is shared between threads. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A single-threaded lender is shared between threads; give each its own",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class SharedAllocator extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public SharedAllocator() {
    super(Check.SHARED_ALLOCATOR);
  }
}
