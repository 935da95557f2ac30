package dev.tenure.samples.benchmarks.report;

import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tenure beside one peer, on one JDK.
 *
 * @param oursUnaided Tenure without escape analysis
 */
record Comparison(Row row, Row.Peer peer, Timing ours, Timing oursUnaided, Timing theirs) {
  static Stream<Comparison> of(Row row, Jdk jdk, Function<Trial, Timing> timings) {
    Trial tenure = new Trial(jdk, row.tenure(), row.scene());
    Timing ours = timings.apply(tenure);
    Timing unaided = timings.apply(tenure.withoutEscapeAnalysis());
    return row.peers().stream()
        .map(
            peer -> {
              Timing theirs = timings.apply(new Trial(jdk, peer.contestant(), row.scene()));
              return new Comparison(row, peer, ours, unaided, theirs);
            });
  }

  /** How many times faster Tenure is, rounded down so that a miss never reads as the target. */
  double ratio() {
    return Math.floor(100 * theirs.nanos() / ours.nanos()) / 100;
  }

  boolean hasTarget() {
    return peer.target() > 0;
  }

  boolean met() {
    return ratio() >= peer.target() && !makesTooMuchGarbage();
  }

  private boolean makesTooMuchGarbage() {
    return switch (row.garbage()) {
      case ANY -> false;
      case NONE_AFTER_THE_JIT -> ours.makesGarbage();
      case NONE -> ours.makesGarbage() || oursUnaided.makesGarbage();
    };
  }

  String verdict() {
    if (!hasTarget()) {
      return "";
    }
    if (met()) {
      return "met";
    }
    return ratio() >= peer.target() ? "missed: garbage" : "missed";
  }
}
