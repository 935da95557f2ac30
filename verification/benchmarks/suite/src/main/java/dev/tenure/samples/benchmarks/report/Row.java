package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.util.List;
import java.util.stream.Stream;

/**
 * One piece of work, done by Tenure and by its peers.
 *
 * @param name what selects the row on the command line
 */
record Row(
    String name, String work, Scene scene, Contestant tenure, Garbage garbage, List<Peer> peers) {

  /** How much garbage Tenure may make and still meet its target. */
  enum Garbage {
    ANY,
    NONE_AFTER_THE_JIT,
    NONE
  }

  /** A peer, and how many times faster Tenure is meant to be. 0 means that there is no target. */
  record Peer(Contestant contestant, double target) {}

  Row(String name, String work, Scene scene, Contestant tenure, Garbage garbage, Peer... peers) {
    this(name, work, scene, tenure, garbage, List.of(peers));
  }

  /** This row with only the first of its peers, which is the one that it is held to. */
  Row withFirstPeer() {
    return new Row(name, work, scene, tenure, garbage, peers.subList(0, 1));
  }

  Stream<Contestant> contestants() {
    return Stream.concat(Stream.of(tenure), peers.stream().map(Peer::contestant));
  }
}
