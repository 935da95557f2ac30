package dev.tenure.processor;

import org.junit.jupiter.api.Test;

class StructCursorTest {
  private static final String POINT = "@Struct record Point(int x, @Length(2) int[] rest) {}";

  @Test
  void oneViewIsMovedToEachNewStruct() {
    Build.run(
        """
        try (var frame = new FrameAllocator(36)) {
          var cursor = new PointView.Cursor();
          PointView first = cursor.allocateOrThrow(frame);
          first.copyFrom(new Point(1, new int[] {2, 3}));
          PointView second = cursor.allocate(frame);
          second.setX(4);
          second.setRest(1, 6);
          assertThat(second).isSameAs(first);
          assertThat(second.asSegment().toArray(ValueLayout.JAVA_INT)).containsExactly(4, 0, 6);
          assertThatIndexOutOfBoundsException().isThrownBy(() -> second.setRest(2, 1));
          cursor.allocateOrThrow(frame);
          assertThat(cursor.allocate(frame)).isNull();

          frame.reset();
          assertThat(frame.allocateOrThrow(36).toArray(ValueLayout.JAVA_INT))
              .containsExactly(1, 2, 3, 4, 0, 6, 0, 0, 0);
        }
        """,
        POINT);
  }

  @Test
  void aMovedArrayKeepsToItsOwnStructs() {
    Build.run(
        """
        try (var frame = new FrameAllocator(100)) {
          var arrays = new PointArray.Cursor();
          var points = new PointView.Cursor();
          arrays.allocateOrThrow(frame, 1);
          PointArray array = arrays.allocateOrThrow(frame, 2);
          points.at(array, 0).setX(7);
          points.at(array, 1).setX(8);
          assertThat(array).extracting(PointView::x).containsExactly(7, 8);
          assertThat(array.asSegment().toArray(ValueLayout.JAVA_INT))
              .containsExactly(7, 0, 0, 8, 0, 0);
          assertThatIndexOutOfBoundsException().isThrownBy(() -> points.at(array, 2));
          assertThatIndexOutOfBoundsException().isThrownBy(() -> points.at(array, -1));
          assertThat(arrays.allocate(frame, 100)).isNull();
          assertThatIllegalArgumentException().isThrownBy(() -> arrays.allocate(frame, -1));
        }
        """,
        POINT);
  }

  @Test
  void structsGoThroughARingAndBlocksMustHoldThem() {
    Build.run(
        """
        try (var ring = new RingAllocator();
            var frame = new FrameAllocator()) {
          var points = new PointView.Cursor();
          var arrays = new PointArray.Cursor();
          assertThat(points.peek(ring.consumer())).isNull();
          points.at(arrays.allocateOrThrow(ring.producer(), 3), 0).setX(5);
          ring.producer().publish();
          assertThat(points.peek(ring.consumer()).x()).isEqualTo(5);
          assertThat(arrays.peek(ring.consumer()).length()).isEqualTo(3);

          MemoryBlock block = frame.allocateOrThrow(new MemoryCursor(), 20);
          points.over(block, 8).setX(9);
          assertThat(block.getInt(8)).isEqualTo(9);
          for (long at : new long[] {-4, 2, 12, Long.MAX_VALUE - 3}) {
            assertThatIllegalArgumentException().isThrownBy(() -> points.over(block, at));
          }
          assertThatIllegalArgumentException()
              .isThrownBy(() -> arrays.over(block))
              .withMessageContaining("multiple of 12");
        }
        """,
        POINT);
  }

  @Test
  void aUsersTypeMayBeNamedCursor() {
    Build.run(
        """
        try (var frame = new FrameAllocator()) {
          CursorView view = new CursorView.Cursor_().allocateOrThrow(frame);
          view.copyFrom(new Cursor(1, 2));
          assertThat(view.toRecord()).isEqualTo(new Cursor(1, 2));
        }
        """,
        "@Struct record Cursor(int base, int lent) {}");
  }
}
