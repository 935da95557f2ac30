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

  /**
   * Another way to do the work.
   *
   * @param target how many times faster Tenure is meant to be, or 0 for no target
   * @param control whether it is there to show what the target asks of any library
   */
  record Peer(Contestant contestant, double target, boolean control) {
    Peer(Contestant contestant, double target) {
      this(contestant, target, false);
    }

    static Peer asControl(Contestant contestant) {
      return new Peer(contestant, 0, true);
    }
  }

  Row(String name, String work, Scene scene, Contestant tenure, Garbage garbage, Peer... peers) {
    this(name, work, scene, tenure, garbage, List.of(peers));
  }

  /**
   * This row with only the first of its peers, which is the one that it is held to, and controls.
   */
  Row withMainPeers() {
    List<Peer> main =
        Stream.concat(Stream.of(peers.getFirst()), peers.stream().filter(Peer::control)).toList();
    return new Row(name, work, scene, tenure, garbage, main);
  }

  Stream<Contestant> contestants() {
    return Stream.concat(Stream.of(tenure), peers.stream().map(Peer::contestant));
  }
}
