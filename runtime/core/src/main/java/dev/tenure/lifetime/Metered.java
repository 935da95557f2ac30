package dev.tenure.lifetime;

/**
 * How full a pool or an allocator is, for a debug overlay. Reading the figures makes no garbage.
 * Read them on the thread that uses the allocator.
 *
 * <pre>{@code
 * particles.setName("sparks");
 * for (Metered meter : List.of(particles, frame)) {
 *   overlay.drawBar(meter.name(), meter.inUse(), meter.limit(), meter.peak());
 * }
 * }</pre>
 */
// Generated pools inherit from this, so a constant or a nested type here could hide a user's type.
public interface Metered {
  /** The name that was set, or else that of the class. */
  String name();

  /** Names this allocator, in messages and Flight Recorder events too. */
  void setName(String name);

  /** What the figures count: {@code "objects"}, {@code "slots"} or {@code "bytes"}. */
  String unit();

  /** How much is in use now. */
  long inUse();

  /** The capacity, or -1 for an allocator that has none of its own. */
  long limit();

  /** The most that {@link #inUse} has been. */
  long peak();

  /** The number of requests that were refused for lack of room. */
  long refusals();
}
