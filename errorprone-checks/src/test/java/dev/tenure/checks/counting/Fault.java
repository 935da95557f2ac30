package dev.tenure.checks.counting;

import com.google.common.collect.ImmutableSet;
import dev.tenure.checks.testing.Finding;

/** What the allocator can see go wrong, and the checks that should predict it. */
enum Fault {
  LEAK("ResourceLeak"),
  USE_AFTER_RELEASE("UseAfterReclaim", "PossibleUseAfterReclaim"),
  DOUBLE_RELEASE("UseAfterReclaim", "PossibleUseAfterReclaim");

  private final ImmutableSet<String> checks;

  Fault(String... checks) {
    this.checks = ImmutableSet.copyOf(checks);
  }

  boolean fits(Finding finding) {
    return checks.contains(finding.check());
  }
}
