package dev.tenure.rhi;

import dev.tenure.memory.internal.Recorder;

/** How much of one buffer a frame has used. The arithmetic is in {@code long} and cannot wrap. */
final class Budget {
  private final Content content;
  private final String name;
  private final int limit;
  private int used;

  Budget(Content content, int limit) {
    this.content = content;
    this.name = "TransientBufferAllocator " + content;
    this.limit = limit;
  }

  Content content() {
    return content;
  }

  /** Nothing fits at a multiple of 0, the alignment of a kind of buffer that the device lacks. */
  boolean fits(long bytes, int multiple) {
    return multiple != 0 && bytes <= limit - nextOffset(multiple);
  }

  /** Takes bytes that {@linkplain #fits fit}, and returns their offset. */
  int take(long bytes, int multiple) {
    long offset = nextOffset(multiple);
    used = (int) (offset + bytes);
    return (int) offset;
  }

  void recordRefusal(long bytes) {
    Recorder.exhausted(this, name, bytes, used, limit);
  }

  void recordPeak() {
    Recorder.framePeak(this, name, used, limit);
  }

  void clear() {
    used = 0;
  }

  int used() {
    return used;
  }

  int limit() {
    return limit;
  }

  @Override
  public String toString() {
    return used + " of " + limit + " bytes";
  }

  private long nextOffset(int multiple) {
    return (long) Math.ceilDiv(used, multiple) * multiple;
  }
}
