package dev.tenure.processor;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StructTest {
  private static final String[] TYPES = {
    "record Vec3(float x, float y, float z) {}",
    "enum Pass { OPAQUE, BLENDED }",
    "@Pooled record Mesh(int vertices) {}",
    """
    @Struct record Draw(
        boolean visible, long key, Vec3 origin, @Length(3) short[] ids, Pass pass, MeshHandle mesh) {}
    """
  };

  @Test
  void aViewReadsAndWritesTheBytesThatItsLayoutNames() {
    Build.run(
        """
        try (var frame = new FrameAllocator(256)) {
          frame.allocateOrThrow(1, 1);
          DrawView view = DrawView.allocateOrThrow(frame);
          view.copyFrom(new Draw(true, 7, new Vec3(1, 2, 3), new short[] {4, 5, 6}, Pass.BLENDED, new MeshHandle(9)));
          view.setIds(2, (short) 60);
          view.setOriginY(20);

          MemorySegment bytes = view.asSegment();
          assertThat(bytes.byteSize()).isEqualTo(DrawView.BYTES).isEqualTo(DrawView.LAYOUT.byteSize()).isEqualTo(48);
          assertThat(bytes.get(ValueLayout.JAVA_LONG, 8)).isEqualTo(7);
          assertThat(bytes.get(ValueLayout.JAVA_FLOAT, 20)).isEqualTo(20);
          assertThat(bytes.get(ValueLayout.JAVA_SHORT, 32)).isEqualTo((short) 60);
          assertThat(bytes.get(ValueLayout.JAVA_INT, 36)).isEqualTo(1);
          assertThat(DrawView.over(bytes).toRecord()).usingRecursiveComparison().isEqualTo(
              new Draw(true, 7, new Vec3(1, 20, 3), new short[] {4, 5, 60}, Pass.BLENDED, new MeshHandle(9)));
        }
        """,
        TYPES);
  }

  @Test
  void anArrayHoldsItsStructsInOrderAndReportsExhaustionInBand() {
    Build.run(
        """
        try (var frame = new FrameAllocator(160)) {
          DrawArray draws = DrawArray.allocateOrThrow(frame, 3);
          for (int i = 0; i < draws.length(); i++) {
            draws.get(i).setKey(i + 10);
          }
          assertThat(DrawArray.over(draws.asSegment())).extracting(DrawView::key).containsExactly(10L, 11L, 12L);
          assertThat(DrawArray.allocateOrThrow(frame, 0)).isEmpty();
          assertThat(DrawView.allocate(frame)).isNull();
          assertThat(DrawArray.allocate(frame, Integer.MAX_VALUE)).isNull();
          assertThatThrownBy(() -> DrawArray.allocateOrThrow(frame, 1))
              .isInstanceOf(dev.tenure.lifetime.ExhaustedException.class);
          assertThatIllegalArgumentException().isThrownBy(() -> DrawArray.allocate(frame, -2)).withMessageContaining("-2");
          assertThatIndexOutOfBoundsException().isThrownBy(() -> draws.get(3));
        }
        """,
        TYPES);
  }

  @Test
  void arraysHoldFlatTypesHandlesAndMatrices() {
    Build.run(
        """
        var frame = new FrameAllocator(512);
        RigView rig = RigView.allocateOrThrow(frame);
        rig.setJoints(1, new Joint(new Vec3[] {new Vec3(-1, 2, 3), new Vec3(4, -5, 6)}, Pass.BLENDED));
        rig.setJointsEndsZ(1, 0, 30);
        rig.setMeshes(2, new MeshHandle(9));
        rig.setPoses(1, new com.badlogic.gdx.math.Matrix4().setToTranslation(7, 8, 9));

        MemorySegment bytes = rig.asSegment();
        assertThat(bytes.asSlice(28, 24).toArray(ValueLayout.JAVA_FLOAT)).containsExactly(-1, 2, 30, 4, -5, 6);
        assertThat(bytes.get(ValueLayout.JAVA_LONG, 72)).isEqualTo(9);
        assertThat(bytes.get(ValueLayout.JAVA_FLOAT, 80 + 64 + 52)).isEqualTo(8);
        assertThat(rig.toRecord().joints()[1].pass()).isEqualTo(Pass.BLENDED);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> rig.jointsEnds(0, 2));
        assertThatNullPointerException().isThrownBy(() -> rig.setJoints(new Joint[] {rig.joints(1), null}));
        assertThat(rig.jointsEndsX(0, 0)).isZero();
        frame.close();
        """,
        TYPES[0],
        TYPES[1],
        TYPES[2],
        "record Joint(@Length(2) Vec3[] ends, Pass pass) {}",
        """
        @Struct record Rig(
            @Length(2) Joint[] joints, @Length(3) MeshHandle[] meshes,
            @Length(2) com.badlogic.gdx.math.Matrix4[] poses) {}
        """);
  }

  @Test
  void aStructMayHaveHundredsOfArraysWithPaddingBetween() {
    String arrays =
        IntStream.range(0, 44).mapToObj("@Length(3) int[] a%s"::formatted).collect(joining(","));
    String rows = IntStream.range(0, 22).mapToObj("Row r%s"::formatted).collect(joining(","));
    Build.run(
        """
        try (var frame = new FrameAllocator()) {
          WideView wide = WideView.allocateOrThrow(frame);
          wide.setR21A43(2, 5);
          wide.copyFrom(wide.toRecord());
          assertThat(wide.asSegment().get(ValueLayout.JAVA_INT, WideView.BYTES - 16)).isEqualTo(5);
        }
        """,
        "record Row(" + arrays + ") {}",
        "@Struct(layout = Struct.Layout.STD140) record Wide(" + rows + ") {}");
  }

  @Test
  void badIndicesValuesAndSegmentsThrowAndChangeNothing() {
    Build.run(
        """
        try (var frame = new FrameAllocator(256)) {
          MemorySegment memory = frame.allocateOrThrow(100);
          DrawView view = DrawView.over(memory);
          assertThatIndexOutOfBoundsException().isThrownBy(() -> view.setIds(3, (short) 1));
          assertThatIndexOutOfBoundsException().isThrownBy(() -> view.ids(-1));
          assertThatIllegalArgumentException()
              .isThrownBy(() -> view.copyFrom(new Draw(true, 1, new Vec3(1, 1, 1), new short[2], Pass.BLENDED, null)))
              .withMessage("ids must have 3 elements, but has 2");
          assertThat(memory.toArray(ValueLayout.JAVA_BYTE)).containsOnly(0);

          assertThatIllegalArgumentException().isThrownBy(() -> DrawView.over(memory.asSlice(0, 47)));
          assertThatIllegalArgumentException().isThrownBy(() -> DrawView.over(memory.asSlice(4)));
          assertThatIllegalArgumentException().isThrownBy(() -> DrawArray.over(memory));
          memory.set(ValueLayout.JAVA_INT, 36, 2);
          assertThatIllegalStateException().isThrownBy(view::pass).withMessageContaining("Pass has no constant with the ordinal 2");
          assertThat(DrawView.over(MemorySegment.ofArray(new byte[48])).key()).isZero();
        }
        """,
        TYPES);
  }
}
