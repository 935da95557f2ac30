package dev.tenure.samples.benchmarks.pools;

import com.sun.management.ThreadMXBean;
import dev.tenure.pool.Pooled;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.function.IntFunction;

/** What a slot costs beyond its object, from all the bytes that making and filling a pool takes. */
public final class Footprint {
  @Pooled
  static final class Thing {}

  private static final int SLOTS = 1_000_000;

  private Footprint() {}

  /** Bytes for each slot of a record's pool, less the six floats. */
  public static double ofRecordPool() {
    return bytesPerSlot(BodyPool::new) - 6 * Float.BYTES;
  }

  /** The same, once {@code allocateAt} has taken a slot back to an older generation. */
  public static double ofRewoundPool() {
    return bytesPerSlot(Footprint::rewound) - 6 * Float.BYTES;
  }

  /** Bytes for each slot of a class's pool, less the instance itself. */
  public static double ofClassPool() {
    Thing[] instances = new Thing[SLOTS];
    double instanceBytes =
        bytesPerSlot(
            slots -> {
              for (int i = 0; i < slots; i++) {
                instances[i] = new Thing();
              }
              return instances;
            });
    return bytesPerSlot(FootprintThingPool::new) - instanceBytes;
  }

  @SuppressWarnings("StaleHandle") // Bringing a dead handle back is the point.
  private static BodyPool rewound(int slots) {
    BodyPool pool = new BodyPool(slots);
    BodyHandle first = pool.allocateOrThrow();
    pool.free(first);
    pool.allocateAtOrThrow(first, new Body(0, 0, 0, 0, 0, 0));
    return pool;
  }

  private static double bytesPerSlot(IntFunction<Object> create) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Objects.requireNonNull(create.apply(1)); // Loads the classes.
    long before = threads.getCurrentThreadAllocatedBytes();
    Objects.requireNonNull(create.apply(SLOTS));
    return (double) (threads.getCurrentThreadAllocatedBytes() - before) / SLOTS;
  }
}
