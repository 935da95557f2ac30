package dev.tenure.checks.bugpatterns;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.suite.Check;

/** Something that must be released is lost. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "Something that must be released is lost; release it or hand it to an owner",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class ResourceLeak extends TenureCheck {
  private static final long serialVersionUID = 1L;

  /** For Error Prone's service loader. */
  public ResourceLeak() {
    super(Check.RESOURCE_LEAK);
  }
}
