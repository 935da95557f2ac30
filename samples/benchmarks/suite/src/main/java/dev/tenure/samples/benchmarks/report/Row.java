package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.util.List;
import java.util.stream.Stream;

/**
 * One piece of work, done by Tenure and by its peers.
 *
 * @param name what selects the row on the command line
 * @param mayMakeGarbage whether Tenure is excused from the target of no garbage
 */
record Row(
    String name,
    String work,
    Scene scene,
    Contestant tenure,
    List<Peer> peers,
    boolean mayMakeGarbage) {

  /** A peer, and how many times faster Tenure is meant to be. 0 means that there is no target. */
  record Peer(Contestant contestant, double target) {}

  Row(String name, String work, Scene scene, Contestant tenure, Peer... peers) {
    this(name, work, scene, tenure, List.of(peers), false);
  }

  Stream<Contestant> contestants() {
    return Stream.concat(Stream.of(tenure), peers.stream().map(Peer::contestant));
  }
}
