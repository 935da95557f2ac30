package dev.tenure.samples.swarm;

import java.util.Locale;

/** What a game's allocators have done so far. */
public record Figures(
    String backend,
    long frames,
    Use particles,
    Use hives,
    int fallen,
    Use peakFrameBytes,
    Use peakVertexBytes,
    long windSteps,
    long heapBytes,
    long checksum) {

  /** A part of a capacity. */
  public record Use(long used, long capacity) {
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%,d of %,d", used, capacity);
    }
  }

  /** The figures as lines of text. */
  public String table() {
    return String.format(
        Locale.ROOT,
        """
        frames              %,d, on the RHI backend '%s'
        particle pool       %s live
        hive pool           %s live, %d freed
        frame allocator     %s bytes at the peak
        transient vertices  %s bytes at the peak
        ring                %,d steps of wind from the simulation thread
        heap                %,d bytes live
        checksum            %016x
        """,
        frames,
        backend,
        particles,
        hives,
        fallen,
        peakFrameBytes,
        peakVertexBytes,
        windSteps,
        heapBytes,
        checksum);
  }
}
