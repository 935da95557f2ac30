package kit;

import java.lang.foreign.MemorySegment;

/** A segment or none, for record patterns. */
public sealed interface Slot {
  record Full(MemorySegment content) implements Slot {}

  record Empty() implements Slot {}
}
