package kit;

import java.lang.foreign.MemorySegment;

/** A wrapper with no annotations. */
public final class Box {
  public MemorySegment content;

  public Box(MemorySegment content) {
    this.content = content;
  }

  public static Box of(MemorySegment content) {
    return new Box(content);
  }

  public MemorySegment get() {
    return content;
  }

  public void set(MemorySegment content) {
    this.content = content;
  }

  public void read() {
    Kit.read(content);
  }
}
