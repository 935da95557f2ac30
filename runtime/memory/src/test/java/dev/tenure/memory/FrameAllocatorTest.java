package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Scope;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FrameAllocatorTest {
  private final FrameAllocator frame = new FrameAllocator(256);

  @AfterEach
  void closeFrame() {
    frame.close();
  }

  @Test
  void memoryStartsZeroedAndIsNotZeroedAgain() {
    MemorySegment first = frame.allocateOrThrow(256);
    assertThat(first.toArray(JAVA_BYTE)).containsOnly(0);
    first.fill((byte) 5);
    frame.reset();
    assertThat(frame.allocateOrThrow(256).toArray(JAVA_BYTE)).containsOnly(5);
  }

  @Test
  void sizesThatOverflowAreRefused() {
    frame.allocateOrThrow(1);
    assertThat(frame.allocate(Long.MAX_VALUE)).isNull();
    assertThat(frame.allocate(Long.MAX_VALUE, 1L << 62)).isNull();
    assertThat(frame.allocate(0, 1L << 62)).isNull();
    assertThat(frame.used()).isEqualTo(1);
    assertThatThrownBy(() -> new FrameAllocator(Long.MAX_VALUE))
        .isInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void alignmentIsOfTheAddressEvenBeyondThatOfTheBase() {
    try (var large = new FrameAllocator()) {
      assertThat(large.capacity()).isEqualTo(1 << 20);
      assertThat(large.allocateOrThrow(8, 1 << 19).address() % (1 << 19)).isZero();
    }
  }

  @Test
  void badArgumentsAreQuoted() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> frame.allocate(-7))
        .withMessageContaining("-7");
    for (long alignment : new long[] {0, 3, -8, Long.MIN_VALUE}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> frame.allocate(1, alignment))
          .withMessageEndingWith("is " + alignment);
    }
    assertThatIllegalArgumentException().isThrownBy(() -> new FrameAllocator(-1));
  }

  @Test
  void theSegmentAllocatorThrowsWithTheSizesWhenFull() {
    assertThat(frame.asSegmentAllocator().allocateFrom("héllo").getString(0)).isEqualTo("héllo");
    assertThatThrownBy(() -> frame.asSegmentAllocator().allocate(300))
        .isInstanceOf(ExhaustedException.class)
        .hasMessageContainingAll("FrameAllocator", "300", "7 of 256");
  }

  @Test
  void aScopeThatHasEndedTakesNothingFromItsSuccessor() {
    Scope ended = frame.push();
    frame.reset();
    Scope successor = frame.push();
    frame.allocateOrThrow(32);
    ended.close();
    assertThat(frame.used()).isEqualTo(32);
    successor.close();
    assertThat(frame.used()).isZero();
    assertThat(frame.peakUsed()).isEqualTo(32);
  }

  @Test
  void anotherThreadMayFillASegment() {
    MemorySegment segment = frame.allocateOrThrow(4);
    CompletableFuture.runAsync(() -> segment.fill((byte) 9)).join();
    assertThat(segment.toArray(JAVA_BYTE)).containsOnly(9);
  }

  @Test
  void everythingThrowsAfterCloseExceptClosing() {
    Scope scope = frame.push();
    MemorySegment segment = frame.allocateOrThrow(8);
    frame.close();
    scope.close();
    assertThatIllegalStateException().isThrownBy(() -> segment.get(JAVA_BYTE, 0));
    assertThatIllegalStateException()
        .isThrownBy(() -> frame.allocate(0))
        .withMessageContainingAll("FrameAllocator", "closed");
    assertThatIllegalStateException().isThrownBy(frame::push);
    assertThatIllegalStateException().isThrownBy(frame::reset);
  }
}
