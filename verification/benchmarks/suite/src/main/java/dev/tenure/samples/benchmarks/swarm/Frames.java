package dev.tenure.samples.benchmarks.swarm;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What was measured of some frames of a match.
 *
 * @param fewest the least number of live particles
 * @param bytes the garbage of all threads
 * @param millis the time of each frame
 */
public record Frames(int fewest, long bytes, long collections, List<Double> millis) {
  /** Reads what {@link #toLine} wrote. */
  public static Frames parse(String line) {
    List<String> words = List.of(line.strip().split(" "));
    return new Frames(
        Integer.parseInt(words.get(0)),
        Long.parseLong(words.get(1)),
        Long.parseLong(words.get(2)),
        words.stream().skip(3).map(Double::valueOf).toList());
  }

  /** The frames of two forks together. */
  public Frames plus(Frames other) {
    return new Frames(
        Math.min(fewest, other.fewest),
        bytes + other.bytes,
        collections + other.collections,
        Stream.concat(millis.stream(), other.millis.stream()).toList());
  }

  /** The mean garbage. */
  public double bytesAFrame() {
    return (double) bytes / millis.size();
  }

  String toLine() {
    return Stream.<Object>concat(Stream.of(fewest, bytes, collections), millis.stream())
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }
}
