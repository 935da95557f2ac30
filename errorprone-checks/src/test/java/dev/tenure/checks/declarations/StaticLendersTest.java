package dev.tenure.checks.declarations;

import dev.tenure.checks.testing.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class StaticLendersTest {
  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "not private",
            """
            class Game {
              public static final FramePool<int[]> PUBLIC = new FramePool<>(4, () -> new int[4]); // BUG: SharedAllocator
              static FramePool<?>[] both; // BUG: SharedAllocator
              protected static org.lwjgl.system.MemoryStack stack; // BUG: SharedAllocator
              interface Constants { FramePool<?> POOL = null; } // BUG: SharedAllocator
              private static FramePool<int[]> own;
              public FramePool<int[]> instance;
              public static final ThreadLocal<FramePool<int[]>> EACH = new ThreadLocal<>();
              private static class Holder { static FramePool<int[]> pool; }
              @SuppressWarnings("SharedAllocator") static FramePool<int[]> known;
              @javax.annotation.processing.Generated("tool") static class Made { static FramePool<int[]> pool; }
            }
            """)
        .saying("static field 'PUBLIC' lets any thread reach a single-threaded FramePool")
        .add(
            "known by its value",
            """
            class Game {
              static final Allocator FRAME = new FrameAllocator(); // BUG: SharedAllocator
              static final Arena CONFINED = Arena.ofConfined(); // BUG: SharedAllocator
              static RingProducer producer; // BUG: SharedAllocator
              static final Arena SHARED = Arena.ofShared();
              static final RingAllocator RING = new RingAllocator();
            }
            """)
        .tests();
  }
}
