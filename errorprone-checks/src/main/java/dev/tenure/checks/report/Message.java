package dev.tenure.checks.report;

import java.util.List;

/**
 * A fault in words.
 *
 * @param text all that the compiler prints, the steps included
 * @param steps the places that lead to the fault, in the order in which they run
 */
public record Message(String text, List<Step> steps) {
  /** What is wrong, a line for each step, and what to do. */
  public static Message of(String headline, List<Step> steps, String advice) {
    StringBuilder text = new StringBuilder(headline);
    for (Step step : steps) {
      text.append("\n  ").append(step.text());
    }
    return new Message(text.append("\n  ").append(advice).toString(), steps);
  }
}
