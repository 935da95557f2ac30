package dev.tenure.processor;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentsTest {
  @Test
  void everyPrimitiveKeepsItsExtremeValuesInAPoolAndInAStruct() {
    Build.run(
        """
        var value = new All(true, Byte.MIN_VALUE, Short.MIN_VALUE, Character.MAX_VALUE, -1, Long.MIN_VALUE, Float.NaN, -0.0);
        var pool = new AllPool();
        assertThat(pool.get(pool.allocateOrThrow(value)).toRecord()).isEqualTo(value);
        try (var frame = new FrameAllocator(64)) {
          var view = AllView.allocateOrThrow(frame);
          assertThat(view.toRecord()).isEqualTo(pool.get(pool.allocateOrThrow()).toRecord());
          view.copyFrom(value);
          assertThat(view.toRecord()).isEqualTo(value);
        }
        """,
        "@Pooled @Struct record All(boolean z, byte b, short s, char c, int i, long j, float f,"
            + " double d) {}");
  }

  @Test
  void referencesOfAnyTypeAreSharedBySnapshots() {
    Build.run(
        """
        var names = java.util.List.of("a");
        var value = new Refs("s", names, java.util.Map.of(), new int[1], null, new Object(), 5, new Named("n", 1), new Pair<>(1f), null, null);
        var pool = new RefsPool();
        var handle = pool.allocateOrThrow(value);
        var copy = new RefsPool();
        copy.copyFrom(pool);
        java.util.List<String> typed = copy.get(handle).names();
        assertThat(typed).isSameAs(names);
        assertThat(copy.get(handle).named()).isSameAs(value.named());
        assertThat(copy.get(handle).any()).isSameAs(value.any());
        assertThat(copy.get(handle).toRecord()).isEqualTo(value);
        """,
        """
        import java.util.*;
        @Pooled record Refs(
            String text, List<String> names, Map<? super Integer, ? extends List<int[]>> map, int[] numbers,
            List<String>[] lists, Object any, Integer boxed, Named named, Pair<Float> pair, Chain chain,
            Outer<String>.Inner inner) {}
        """,
        "record Named(String name, int id) {}",
        "record Pair<T>(T first) {}",
        "record Chain(int link, Chain rest) {}",
        "class Outer<T> { class Inner {} }");
  }

  @Test
  void nestedRecordsAndVectorsOfOtherJarsAreFlattened() {
    Build.run(
        """
        var pool = new BodyPool();
        var velocity = new org.joml.Vector3f(1, 2, 3);
        var matrix = new org.joml.Matrix4f();
        var body = pool.get(pool.allocateOrThrow(new Body(
            new Box(new Point(1, 2), new Point(3, 4), Side.RIGHT), velocity,
            new com.badlogic.gdx.math.Vector2(5, 6), matrix, new Id<>(7), new Spin())));
        velocity.x = 100;
        body.setBoxMaxY(40);
        body.setVelocityZ(30);
        body.setSpinTurns(8);

        var dest = new org.joml.Vector3f();
        assertThat(body.velocity(dest)).isSameAs(dest).isEqualTo(new org.joml.Vector3f(1, 2, 30));
        assertThat(body.box()).isEqualTo(new Box(new Point(1, 2), new Point(3, 40), Side.RIGHT));
        assertThat(body.screen()).isEqualTo(new com.badlogic.gdx.math.Vector2(5, 6));
        assertThat(body.matrix()).as("its fields are not public").isSameAs(matrix);
        assertThat(body.idValue()).isEqualTo(7);
        assertThat(body.spin().turns).isEqualTo(8);
        """,
        """
        @Pooled record Body(
            Box box, org.joml.Vector3f velocity, com.badlogic.gdx.math.Vector2 screen,
            org.joml.Matrix4f matrix, Id<String> id, Spin spin) {}
        """,
        "record Box(Point min, Point max, Side side) {}",
        "record Point(int x, int y) {}",
        "record Id<T>(int value) {}",
        "class Turn { public int turns; }",
        "class Spin extends Turn { public float rate; }",
        "enum Side { LEFT, RIGHT { @Override public String toString() { return \"R\"; } } }");
  }

  @Test
  void aNullableComponentMayBeNull() {
    Build.run(
        """
        var pool = new AimPool();
        var aim = pool.get(pool.allocateOrThrow(new Aim(null, null)));
        assertThat(aim.toRecord()).isEqualTo(new Aim(null, null));
        aim.setTarget(new Point(1));
        assertThat(aim.target()).isEqualTo(new Point(1));
        """,
        "import org.jspecify.annotations.Nullable; @Pooled record Aim(@Nullable Point target,"
            + " Thread.@Nullable State state) {}",
        "record Point(int x) {}");
  }

  @Test
  void aCompactConstructorRunsWhenARecordIsRebuilt() {
    Build.run(
        """
        var pool = new HealthPool();
        var health = pool.get(pool.allocateOrThrow(new Health(5)));
        health.setPoints(-3);
        assertThat(health.points()).isEqualTo(-3);
        assertThat(health.toRecord().points()).isZero();
        """,
        "@Pooled record Health(int points) { Health { points = Math.max(0, points); } Health(long"
            + " other) { this(1); } }");
  }

  @Test
  void aRecordMayHaveNoComponent() {
    Build.run(
        """
        var pool = new TagPool();
        var tag = pool.get(pool.allocateOrThrow(new Tag()));
        assertThat(tag.toRecord()).isEqualTo(new Tag());
        pool.free(tag.toHandle());
        assertThatIllegalStateException().isThrownBy(tag::toRecord);
        try (var frame = new FrameAllocator(16)) {
          assertThat(TagArray.allocateOrThrow(frame, 3)).extracting(TagView::toRecord).hasSize(3);
          assertThat(frame.used()).isEqualTo(TagView.BYTES).isZero();
        }
        """,
        "@Pooled @Struct record Tag() {}");
  }

  @Test
  void aRecordMayHaveAHundredComponents() {
    String components =
        IntStream.range(0, 100).mapToObj(i -> "double c" + i).collect(joining(", "));
    String values = IntStream.range(0, 100).mapToObj(Integer::toString).collect(joining(", "));
    Build.run(
        """
        var value = new Wide(%s);
        var pool = new WidePool();
        var first = pool.allocateOrThrow();
        var wide = pool.get(pool.allocateOrThrow(value));
        pool.free(first);
        assertThat(wide.toRecord()).isEqualTo(value);
        """
            .formatted(values),
        "@Pooled record Wide(" + components + ") {}");
  }

  @Test
  void aPoolMayHaveAsManyColumnsAndArraysAsTheLimitAllows() {
    String arrays =
        IntStream.range(0, 124).mapToObj(i -> "@Inline(200) E[] c" + i).collect(joining(", "));
    String enums = IntStream.range(0, 249).mapToObj(i -> "E c" + i).collect(joining(", "));
    Build.run(
        "assertThat(new ArraysPool(1).checksum()).isNotEqualTo(new EnumsPool(1).checksum());",
        "enum E { A }",
        "@Pooled record Arrays(P a, P b, P c, P d) { record P(" + arrays + ") {} }",
        "@Pooled record Enums(P a, P b, P c, P d) { record P(" + enums + ") {} }");
  }

  @Test
  void aStructMayHaveNearlyAThousandArrays() {
    String arrays =
        IntStream.range(0, 245).mapToObj(i -> "@Length(2) int[] c" + i).collect(joining(", "));
    Build.run(
        "assertThat(WideView.BYTES).isEqualTo(4 * 245 * 8);",
        "@Struct record Wide(Part a, Part b, Part c, Part d) { record Part(" + arrays + ") {} }");
  }

  @Test
  void recordsMayBeNestedAsDeepAsTheLimitOfAStruct() {
    String chain =
        IntStream.range(1, 64)
            .mapToObj(i -> "record R%d(R%d a) {}".formatted(i, i + 1))
            .collect(joining());
    Build.run(
        "assertThat(DeepView.BYTES).isEqualTo(4);",
        "@Pooled @Struct record Deep(R1 r) { record R64(int x) {} " + chain + "}");
  }

  @Test
  void rawAndDeprecatedTypesGiveNoWarningInGeneratedCode() {
    Build.run(
        """
        var pool = new OldPool();
        assertThat(pool.get(pool.allocateOrThrow()).agedX()).isZero();
        """,
        "@SuppressWarnings({\"rawtypes\", \"deprecation\"}) @Pooled record Old(java.util.List list,"
            + " Aged aged) {}",
        "@Deprecated record Aged(int x) {}");
  }

  @Test
  void deprecatedConstructorsAndAccessorsGiveNoWarningInGeneratedCode() {
    Build.run(
        "",
        "@Pooled record Own(int x) { @Deprecated Own {} }",
        "@Pooled record Holder(Aged aged) {}",
        "@Pooled class Orc implements dev.tenure.pool.Resettable { @Deprecated @Override public"
            + " void reset() {} }",
        "record Aged(int x) { @Deprecated(forRemoval = true) public int x() { return x; } }");
  }
}
