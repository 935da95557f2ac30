package dev.tenure.checks.report;

import dev.tenure.checks.ir.Site;

/**
 * A place on the way to a finding.
 *
 * @param label what happens there, such as "borrowed"
 */
public record Step(String label, Site site) {
  /** As a line of a message. */
  public String text() {
    return label + (label.endsWith("since") ? " " : " at ") + site.location() + ": " + site.chain();
  }
}
