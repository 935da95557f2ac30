package dev.tenure.memory.internal;

import dev.tenure.lifetime.internal.ThreadGuard;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The switch for checked mode. It is a constant to the JIT, which drops the code behind it. */
public final class Checked {
  /** Whether the JVM was started with {@code -Dtenure.checked=true}. */
  public static final boolean ON = ThreadGuard.CHECKED;

  private Checked() {}

  /**
   * Runs an action just before the memory of a live segment is released. A checked loan has a scope
   * of its own, so it does not die with the memory beneath unless it is told to.
   */
  @SuppressWarnings("restricted")
  public static void beforeRelease(MemorySegment memory, Runnable action) {
    if (ON) {
      var _ = MemorySegment.NULL.reinterpret(new ScopeOnly(memory.scope()), _ -> action.run());
    }
  }

  /** The JDK attaches a clean-up action to an arena, but needs nothing of it except the scope. */
  private record ScopeOnly(MemorySegment.Scope scope) implements Arena {
    @Override
    public MemorySegment allocate(long byteSize, long byteAlignment) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void close() {
      throw new UnsupportedOperationException();
    }
  }
}
