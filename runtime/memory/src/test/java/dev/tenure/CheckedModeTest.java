package dev.tenure;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.heap.Heap;
import dev.tenure.heap.HeapLayer;
import dev.tenure.heap.Heaps;
import dev.tenure.lifetime.Scope;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.RingAllocator;
import dev.tenure.rhi.NullRhiDevice;
import dev.tenure.rhi.TransientBufferAllocator;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "tenure.checked", matches = "true")
class CheckedModeTest {
  @Test
  void frameLoansEndWithTheirScopeOrTheReset() {
    try (var frame = new FrameAllocator()) {
      MemorySegment outside = frame.allocateOrThrow(8);
      Scope outer = frame.push();
      MemorySegment inOuter = frame.allocateOrThrow(8);
      Scope inner = frame.push();
      assertEndedBy(frame.allocateOrThrow(8), inner::close);
      var _ = frame.push();
      MemorySegment inUnclosed = frame.allocateOrThrow(8);
      assertEndedBy(inOuter, outer::close);
      assertEnded(inUnclosed);
      assertEndedBy(outside, frame::reset);
      assertEndedBy(frame.asSegmentAllocator().allocateFrom("text"), frame::reset);
    }
  }

  @Test
  void ringLoansEndWithPublishAbortFreeAndReset() {
    try (var ring = new RingAllocator()) {
      assertEndedBy(ring.producer().allocateOrThrow(8), ring.producer()::abort);
      ring.producer().allocateOrThrow(8);
      assertEndedBy(ring.producer().allocateOrThrow(8), ring.producer()::publish);
      MemorySegment peekedBefore = ring.consumer().peekOrThrow();
      assertEndedBy(ring.consumer().peekOrThrow(), ring.consumer()::free);
      assertEnded(peekedBefore);
      MemorySegment pending = ring.producer().allocateOrThrow(8);
      assertEndedBy(ring.consumer().peekOrThrow(), ring::reset);
      assertEnded(pending);
    }
  }

  @Test
  void aRingEndChangesThreadsOnlyWhenItHoldsNoRecord() throws InterruptedException {
    try (var ring = new RingAllocator();
        ExecutorService other = Executors.newSingleThreadExecutor()) {
      CompletableFuture.runAsync(() -> ring.producer().allocateOrThrow(8), other).join();
      for (Runnable use : List.<Runnable>of(() -> ring.producer().allocate(8), ring::close)) {
        assertThatIllegalStateException()
            .isThrownBy(use::run)
            .withMessageContaining("RingProducer");
      }
      CompletableFuture.runAsync(ring.producer()::publish, other).join();
      Thread.ofPlatform().start(() -> ring.producer().allocateOrThrow(8)).join();
      ring.producer().publish();
      assertThat(ring.metrics().totalAllocations()).isEqualTo(2);
    }
  }

  @Test
  void transientDataEndsWithItsFrameOrItsDevice() {
    var device = new NullRhiDevice();
    try (var extra = new TransientBufferAllocator(device, 64, 64)) {
      device.beginFrame();
      assertEndedBy(device.transientBuffers().allocateVertices(1, 8).data(), device::endFrame);
      extra.beginFrame();
      assertEndedBy(extra.allocateIndices(2).data(), device::close);
    }
  }

  @Test
  void blocksEndWithFreeOrCloseAndAreNotRevivedByReuse() {
    try (Heap system = Heaps.system();
        Heap over = Heaps.over(system.allocateOrThrow(4096));
        Heap fixed = Heaps.fixedBlocks(over, 16, 4);
        Heap bySize = Heaps.bySize(16, fixed, system);
        Heap locked = Heaps.locked(bySize)) {
      for (Heap heap : List.of(locked, bySize, fixed, over, system)) {
        MemorySegment stale = heap.allocateOrThrow(8);
        assertEndedBy(stale, () -> heap.free(MemorySegment.ofAddress(stale.address())));
        MemorySegment successor = heap.allocateOrThrow(8);
        assertThatIllegalStateException()
            .isThrownBy(() -> heap.free(stale))
            .withMessageContainingAll("Heaps.", "freed already");
        assertEndedBy(successor, heap::close);
      }
    }
  }

  @Test
  void aBlockIsNotTakenForTheChunkThatItStarts() {
    try (Heap system = Heaps.system();
        Heap budget = Heaps.budget(system, 4096);
        Heap over = Heaps.over(budget.allocateOrThrow(4096));
        Heap fixed = Heaps.fixedBlocks(over, 16, 4);
        Arena arena = Arena.ofConfined()) {
      MemorySegment first = fixed.allocateOrThrow(16);
      for (Heap beneath : List.of(over, budget, system)) {
        assertThatIllegalStateException().isThrownBy(() -> beneath.free(first));
        assertThatIllegalStateException().isThrownBy(() -> beneath.sizeOf(first));
      }
      @SuppressWarnings("restricted")
      MemorySegment rescoped = first.reinterpret(arena, null);
      assertEndedBy(first, () -> fixed.free(rescoped));
    }
  }

  @Test
  @SuppressWarnings("MustBeClosedChecker")
  void blocksEndWithTheMemoryBeneathThem() {
    Heap system = Heaps.system();
    Arena arena = Arena.ofConfined();
    try (var frame = new FrameAllocator();
        Heap onSystem = Heaps.fixedBlocks(system, 16, 4);
        Heap onArena = Heaps.over(arena.allocate(256));
        Heap onFrame = Heaps.over(frame.allocateOrThrow(256));
        Heap onTop = Heaps.fixedBlocks(onFrame, 16, 4)) {
      assertEndedBy(onSystem.allocateOrThrow(8), system::close);
      assertEndedBy(onArena.allocateOrThrow(8), arena::close);
      assertEndedBy(onTop.allocateOrThrow(8), frame::reset);
      for (Heap orphan : List.of(onSystem, onArena, onFrame, onTop)) {
        assertThatIllegalStateException()
            .isThrownBy(() -> orphan.allocate(8))
            .withMessageContainingAll("Heaps.", "reclaimed");
      }
    }
  }

  @Test
  void twoThreadsInsideOneHeapAreCaught() {
    AtomicReference<Heap> top = new AtomicReference<>();
    try (Heap system = Heaps.system();
        Heap intruding =
            new HeapLayer(system) {
              @Override
              public MemorySegment allocate(long bytes, long alignment) {
                return CompletableFuture.supplyAsync(() -> top.get().allocate(1)).join();
              }
            };
        Heap heap = Heaps.sized(intruding)) {
      top.set(heap);
      assertThatThrownBy(() -> heap.allocate(1))
          .cause()
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("Heaps.sized is not thread-safe");
    }
  }

  @Test
  @Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
  void twoThreadsInsideTheOtherAllocatorsAreCaught() {
    try (var frame = new FrameAllocator();
        var ring = new RingAllocator();
        var device = new NullRhiDevice()) {
      assertOverlapIsCaught("FrameAllocator", frame::reset);
      assertOverlapIsCaught("RingProducer", ring.producer()::publish);
      assertOverlapIsCaught("RingConsumer", ring.consumer()::peek);
      assertOverlapIsCaught("TransientBufferAllocator", device.transientBuffers()::flush);
    }
  }

  private static void assertOverlapIsCaught(String allocator, Runnable use) {
    CompletableFuture<String> caught = new CompletableFuture<>();
    Runnable race =
        () -> {
          try {
            while (!caught.isDone()) {
              use.run();
            }
          } catch (IllegalStateException e) {
            caught.complete(e.getMessage());
          }
        };
    var other = CompletableFuture.runAsync(race);
    race.run();
    other.join();
    assertThat(caught.join()).startsWith(allocator + " is not thread-safe");
  }

  private static void assertEndedBy(MemorySegment loan, Runnable reclaim) {
    ByteBuffer view = loan.asSlice(1).asByteBuffer();
    view.put(0, (byte) 1);
    reclaim.run();
    assertEnded(loan);
    assertThatIllegalStateException().isThrownBy(() -> view.get(0));
  }

  private static void assertEnded(MemorySegment loan) {
    assertThatIllegalStateException().isThrownBy(() -> loan.set(JAVA_BYTE, 0, (byte) 1));
  }
}
