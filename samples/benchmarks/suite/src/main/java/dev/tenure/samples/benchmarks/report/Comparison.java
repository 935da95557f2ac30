package dev.tenure.samples.benchmarks.report;

import java.util.function.Function;
import java.util.stream.Stream;

/** Tenure beside one peer, on one JDK. */
record Comparison(Row row, Row.Peer peer, Timing ours, Timing theirs) {
  static Stream<Comparison> of(Row row, Jdk jdk, Function<Trial, Timing> timings) {
    Timing ours = timings.apply(new Trial(jdk, row.tenure(), row.scene()));
    return row.peers().stream()
        .map(
            peer ->
                new Comparison(
                    row,
                    peer,
                    ours,
                    timings.apply(new Trial(jdk, peer.contestant(), row.scene()))));
  }

  /** How many times faster Tenure is, rounded down so that a miss never reads as the target. */
  double ratio() {
    return Math.floor(100 * theirs.nanos() / ours.nanos()) / 100;
  }

  boolean hasTarget() {
    return peer.target() > 0;
  }

  boolean met() {
    return ratio() >= peer.target() && (row.mayMakeGarbage() || !ours.makesGarbage());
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
