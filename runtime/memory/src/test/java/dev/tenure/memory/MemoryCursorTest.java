package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Scope;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class MemoryCursorTest {
  private final FrameAllocator frame = new FrameAllocator(256);
  private final MemoryCursor cursor = new MemoryCursor();

  @AfterEach
  void closeFrame() {
    frame.close();
  }

  @Test
  void aBlockHoldsEveryPrimitiveAtAnyOffset() {
    frame.allocateOrThrow(3);
    MemoryBlock block = frame.allocateOrThrow(cursor, 29);
    block.setByte(0, (byte) 1);
    block.setShort(1, (short) 2);
    block.setChar(3, 'c');
    block.setInt(5, 4);
    block.setLong(9, 5);
    block.setFloat(17, 6);
    block.setDouble(21, 7);

    assertThat(block.getByte(0)).isEqualTo((byte) 1);
    assertThat(block.getShort(1)).isEqualTo((short) 2);
    assertThat(block.getChar(3)).isEqualTo('c');
    assertThat(block.getInt(5)).isEqualTo(4);
    assertThat(block.getLong(9)).isEqualTo(5);
    assertThat(block.getFloat(17)).isEqualTo(6);
    assertThat(block.getDouble(21)).isEqualTo(7);
    assertThat(block.address() % 16).isZero();
    assertThat(block.asSegment().address()).isEqualTo(block.address());
    assertThat(block.asSegment().byteSize()).isEqualTo(block.byteSize()).isEqualTo(29);
  }

  @Test
  void aBlockCannotReachItsNeighbours() {
    MemorySegment all = frame.allocateOrThrow(24);
    MemoryBlock block = cursor.over(all, 8, 8);
    MemorySegment ones = MemorySegment.ofArray(new byte[16]).fill((byte) 1);
    for (long at : new long[] {-1, 5, 8, Long.MAX_VALUE, Long.MIN_VALUE}) {
      assertThatIndexOutOfBoundsException().isThrownBy(() -> block.setInt(at, 1));
      assertThatIndexOutOfBoundsException().isThrownBy(() -> block.copyFrom(at, ones, 0, 4));
      assertThatIndexOutOfBoundsException().isThrownBy(() -> block.copyTo(at, ones, 0, 4));
      assertThatIndexOutOfBoundsException().isThrownBy(() -> new MemoryCursor().over(block, at, 4));
    }
    assertThatIndexOutOfBoundsException().isThrownBy(() -> new MemoryCursor().over(block, 9, -1));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> cursor.over(all, 20, 5));
    assertThat(all.toArray(JAVA_BYTE)).containsOnly(0);

    block.copyFrom(4, ones, 0, 4);
    assertThat(all.toArray(JAVA_INT)).containsExactly(0, 0, 0, 0x01010101, 0, 0);
    block.copyTo(0, ones, 4, 8);
    assertThat(ones.get(JAVA_BYTE, 4)).isZero();
    assertThat(new MemoryCursor().over(block, 4, 4).getInt(0)).isEqualTo(0x01010101);
  }

  @Test
  void aRefusalChangesNothing() {
    MemoryBlock block = frame.allocateOrThrow(cursor, 250);
    assertThat(frame.allocate(cursor, 1)).isNull();
    assertThatThrownBy(() -> frame.allocateOrThrow(cursor, Long.MAX_VALUE, 1))
        .isInstanceOf(ExhaustedException.class);
    assertThat(frame.used()).isEqualTo(250);
    assertThat(block.byteSize()).isEqualTo(250);
  }

  @Test
  void aBlockThrowsOnceItsAllocatorIsClosed() {
    MemoryBlock block = frame.allocateOrThrow(cursor, 4);
    frame.close();
    assertThatIllegalStateException().isThrownBy(() -> block.getInt(0));
    assertThatIllegalStateException().isThrownBy(() -> frame.allocate(cursor, 4));
  }

  @Test
  void recordsGoRoundTheRingInEitherForm() {
    try (var ring = new RingAllocator(128)) {
      MemoryCursor reader = new MemoryCursor();
      for (int i = 0; i < 100; i++) {
        ring.producer().allocateOrThrow(cursor, 4 + i % 20).setInt(0, i);
        assertThat(ring.consumer().peek(reader)).isNull();
        ring.producer().publish();
        assertThat(ring.consumer().peekOrThrow().get(JAVA_INT, 0)).isEqualTo(i);
        MemoryBlock record = ring.consumer().peekOrThrow(reader);
        assertThat(record.getInt(0)).isEqualTo(i);
        assertThat(record.byteSize()).isEqualTo(4 + i % 20);
        ring.consumer().free();
      }
      assertThat(ring.producer().allocate(cursor, 65)).isNull();
      assertThatThrownBy(() -> ring.consumer().peekOrThrow(reader))
          .isInstanceOf(ExhaustedException.class);
    }
  }

  @Test
  void anyAllocatorCanFillACursor() {
    try (Heap heap = Heaps.over(frame.allocateOrThrow(64))) {
      MemoryBlock block = heap.allocateOrThrow(cursor, 40);
      assertThat(heap.allocate(new MemoryCursor(), 40)).isNull();
      heap.free(block.asSegment());
      assertThat(heap.stats().liveBlocks()).isZero();
    }
  }

  @Test
  void scopesWithNoObjectNestWithTheOthers() {
    frame.allocateOrThrow(16);
    frame.pushScope();
    frame.allocateOrThrow(16);
    Scope inner = frame.push();
    frame.allocateOrThrow(16);
    frame.popScope();
    frame.allocateOrThrow(32);
    inner.close();
    assertThat(frame.used()).isEqualTo(64);
    frame.popScope();
    assertThat(frame.used()).isEqualTo(16);
    assertThat(frame.peakUsed()).isEqualTo(64);
    assertThatIllegalStateException().isThrownBy(frame::popScope).withMessageContaining("no open");
  }

  @Test
  @EnabledIfSystemProperty(named = "tenure.checked", matches = "true")
  void inCheckedModeABlockEndsWithItsMemoryOrWhenTheCursorMoves() {
    MemoryBlock first = frame.allocateOrThrow(cursor, 4);
    MemoryBlock second = frame.allocateOrThrow(cursor, 4);
    assertThatIllegalStateException()
        .isThrownBy(() -> first.getInt(0))
        .withMessageContaining("cursor has moved on");
    second.setInt(0, 1);
    frame.reset();
    assertThatIllegalStateException().isThrownBy(() -> second.getInt(0));

    try (var ring = new RingAllocator()) {
      MemoryBlock sent = ring.producer().allocateOrThrow(cursor, 4);
      ring.producer().publish();
      assertThatIllegalStateException().isThrownBy(() -> sent.getInt(0));
      MemoryBlock received = ring.consumer().peekOrThrow(cursor);
      ring.consumer().free();
      assertThatIllegalStateException().isThrownBy(() -> received.getInt(0));
    }
  }
}
