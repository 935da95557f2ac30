package dev.tenure.scan.analysis;

import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.suite.Check;
import java.util.ArrayList;
import java.util.List;

/**
 * A finding, with nothing of javac left in it.
 *
 * @param message all that the compiler would print after the name of the check
 * @param stops the places that lead to the finding, in the order in which they run
 * @param identity what stays the same when code is moved or formatted
 */
public record Issue(Check check, Place place, String message, List<Stop> stops, Entry identity) {
  /** A place on the way, and what happens there, such as "borrowed". */
  public record Stop(String label, Place place) {}

  /** The stops, and then the finding itself. */
  public List<Stop> path() {
    List<Stop> path = new ArrayList<>(stops);
    path.add(new Stop(headline(), place));
    return path;
  }

  /** What is wrong, in one line. */
  public String headline() {
    return message.lines().findFirst().orElse("");
  }
}
