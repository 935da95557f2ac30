package dev.tenure.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.handle.HandleAllocator;
import dev.tenure.handle.SlotAllocator;
import dev.tenure.pool.spi.DenseSlots;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class ThreadOverlapTest {
  @Test
  void checkedModeAllowsAHandOverAndNamesAnAllocatorThatTwoThreadsUseAtOnce() throws Exception {
    assertThat(
            ChildJvm.run(Race.class, "-Dtenure.checked=true")
                .lines()
                .map(line -> line.replaceFirst(", but .*", "")))
        .containsExactly(
            "HandleAllocator is not thread-safe",
            "SlotAllocator is not thread-safe",
            "FramePool is not thread-safe",
            "ShipPool is not thread-safe");
  }

  static final class Race {
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    private Race() {}

    public static void main(String[] args) throws InterruptedException {
      HandleAllocator handles = new HandleAllocator(8);
      SlotAllocator slots = new SlotAllocator();
      FramePool<Object> frame = new FramePool<>(8, Object::new);
      DenseSlots dense = new DenseSlots("ShipPool", 8);
      for (Runnable use :
          List.<Runnable>of(
              () -> handles.free(handles.allocate()),
              () -> slots.free(slots.allocate()),
              () -> {
                frame.obtain();
                frame.reset();
              },
              () -> dense.free(dense.allocate()))) {
        Thread earlier = new Thread(use);
        earlier.start();
        earlier.join();
        use.run();
        System.out.println(race(use));
      }
    }

    private static String race(Runnable use) throws InterruptedException {
      AtomicReference<String> failure = new AtomicReference<>();
      long start = System.nanoTime();
      Runnable loop =
          () -> {
            try {
              while (failure.get() == null && System.nanoTime() - start < PATIENCE_NANOS) {
                use.run();
              }
            } catch (IllegalStateException e) {
              failure.compareAndSet(null, e.getMessage());
            }
          };
      Thread other = new Thread(loop);
      other.start();
      loop.run();
      other.join();
      return failure.get();
    }
  }
}
