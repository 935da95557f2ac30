package dev.tenure.processor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
  private static final List<String> AWKWARD =
      List.of(
          "size",
          "handle",
          "index",
          "value",
          "pool",
          "segment",
          "offset",
          "length",
          "type",
          "slots",
          "bits",
          "position",
          "moves",
          "locate",
          "at",
          "other",
          "capacity",
          "allocate",
          "over",
          "copyFrom",
          "free",
          "next",
          "toHandleBits",
          "table",
          "loop",
          "visit",
          "moveTo",
          "zero",
          "yield",
          "java",
          "dev",
          "BYTES",
          "a$L",
          "größe",
          "速度");

  @Test
  void componentsMayHaveTheNamesThatGeneratedCodeUses() {
    Build.run(
        useEach("var pool = new OddPool(); var odd = pool.get(pool.allocateOrThrow());"),
        odd("@Pooled"));
  }

  @Test
  void structComponentsMayHaveThemToo() {
    Build.run(
        useEach("var odd = OddView.over(java.lang.foreign.MemorySegment.ofArray(new int[64]));"),
        odd("@Struct"));
  }

  @Test
  void theUsersTypesMayBeNamedLikeOursOrTheJdks() {
    Build.run(
        """
        var pool = new game.HandlePool();
        var value = new game.Handle(new game.Scope(1), game.Iterator.B, new game.Objects(), null, null, new game.Values(2), null);
        pool.allocateOrThrow(value);
        assertThat(pool).extracting(game.HandleRef::toRecord).containsExactly(value);
        assertThat(new game.IteratorUserPool().allocate().isNull()).isFalse();
        """,
        "package game; @Pooled public record Handle(Scope scope, Iterator iterator, Objects"
            + " objects, String string, Object object, Values values, Predicate test) {}",
        "package game; public record Scope(int depth) {}",
        "package game; public enum Iterator { A, B }",
        "package game; public class Objects {}",
        "package game; public class String {}",
        "package game; public class Object {}",
        "package game; public class Override {}",
        "package game; @Pooled public class Predicate { public Predicate() {} }",
        "package game; @Pooled public record Values(int count) {}",
        "package game; @Pooled public record IteratorUser(Iterator iterator,"
            + " java.util.Iterator<String> real, java.lang.String text) {}");
  }

  @Test
  void soMayTypesInTheDefaultPackageWhichCannotBeQualified() {
    Build.run(
        """
        var pool = new IteratorPool();
        pool.allocateOrThrow(new Iterator(new Handle(3), View.FRONT));
        assertThat(pool).extracting(IteratorRef::handleId).containsExactly(3);
        assertThat(new HandlePool().allocate().isNull()).isFalse();
        """,
        "@Pooled record Iterator(Handle handle, View view) {}",
        "@Pooled record Handle(int id) {}",
        "enum View { FRONT }");
  }

  @Test
  void generatedTypesAreNamedAfterTheNestingAndAreAsVisible() {
    Build.run(
        """
        var pool = new game.LevelTilePool();
        assertThat(pool.get(pool.allocateOrThrow(new game.Level.Tile(4))).height()).isEqualTo(4);
        for (String name : java.util.List.of("LevelSecretPool", "LevelSecretRef", "LevelSecretHandle", "HiddenÜberPool")) {
          assertThat(Class.forName("game." + name)).isPackagePrivate();
        }
        """,
        "package game; public interface Level { @Pooled record Tile(int height) {} }",
        "package game; @Pooled record LevelSecret(int x) {}",
        "package game; class Hidden { @Pooled public record Über(int x) {} }");
  }

  @Test
  void enumsOfOneSimpleNameStayApart() {
    Build.run(
        """
        var pool = new BothPool();
        var value = new Both(a.Kind.Y, b.Kind.P);
        assertThat(pool.get(pool.allocateOrThrow(value)).toRecord()).isEqualTo(value);
        """,
        "@Pooled record Both(a.Kind a, b.Kind b) {}",
        "package a; public enum Kind { X, Y }",
        "package b; public enum Kind { P }");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@Pooled", "@Struct"})
  void enumsAndPackagesMayHaveTheNamesOfGeneratedFields(String annotation) {
    List<String> sources = new ArrayList<>();
    List<String> types = new ArrayList<>();
    for (String name : List.of("pool", "segment", "BYTES", "LAYOUT", "KIND_VALUES")) {
      sources.add("package game; enum " + name + " { A }");
      types.add(name);
    }
    // Enums of one simple name cannot all be imported.
    for (String name : List.of("position", "bits", "moves", "slots")) {
      sources.add("package " + name + "; public enum Kind { A }");
      types.add(name + ".Kind");
    }
    String components =
        types.stream().map(type -> type + " c" + types.indexOf(type)).collect(joining(", "));
    sources.add("package game; " + annotation + " record Odd(" + components + ") {}");
    sources.add(annotation + " record Other(position.Kind a, pool.Kind b, segment.Kind c) {}");
    sources.add("package pool; public enum Kind { A }");
    sources.add("package segment; public enum Kind { A }");
    String generated = annotation.equals("@Pooled") ? "Ref" : "View";
    Build.run(
        "Class.forName(\"game.Odd%s\"); Class.forName(\"Other%<s\");".formatted(generated),
        sources.toArray(String[]::new));
  }

  @Test
  void aPooledClassMayHaveTheNameOfAVariable() {
    Build.run(
        "assertThat(new capacityPool().allocate().isNull()).isFalse();",
        "@Pooled class capacity {}");
  }

  @Test
  void aCursorsOwnMethodsGiveWayToAccessors() {
    Build.run(
        """
        var seats = new SeatPool();
        var seat = seats.cursor();
        seat.allocateOrThrow(new Seat(true, new int[] {4, 5}, null, 6));
        assertThat(seat.free()).isTrue();
        assertThat(seat.at(1) + seat.nextBits()).isEqualTo(11);
        seat.atObject(0);
        seat.freeObject();
        assertThat(seats.isEmpty()).isTrue();

        var walks = new WalkPool().cursor();
        walks.allocateOrThrow().setIterator(3);
        for (var walk : walks) {
          result = walk.iterator();
        }
        assertThat(result).isEqualTo(3);
        """,
        "@Pooled record Seat(boolean free, @Inline(2) int[] at, SeatHandle next, int nextBits) {}",
        "@Pooled record Walk(int iterator) {}");
  }

  @Test
  void aUsersTypeMayBeNamedAsACursorIs() {
    Build.run(
        """
        assertThat(new CursorPool().cursor().allocateOrThrow(new Cursor(Loop.B)).loop()).isEqualTo(Loop.B);
        game.CursorPool.Cursor cursor = new game.CursorPool().cursor();
        assertThat(cursor.allocateOrThrow()).isInstanceOf(game.Cursor.class);
        """,
        "@Pooled record Cursor(Loop loop) {}",
        "enum Loop { A, B }",
        "package game; @Pooled public class Cursor {}");
  }

  private static String odd(String annotation) {
    return annotation
        + " record Odd("
        + AWKWARD.stream().map(name -> "int " + name).collect(joining(", "))
        + ") {}";
  }

  private static String useEach(String declaration) {
    String values =
        IntStream.range(0, AWKWARD.size()).mapToObj(Integer::toString).collect(joining(", "));
    return declaration
        + "odd.copyFrom(new Odd("
        + values
        + ")); odd.setGröße(odd.größe());"
        + "assertThat(odd.toRecord()).isEqualTo(new Odd("
        + values
        + "));"
        + AWKWARD.stream()
            .map(name -> "assertThat(odd." + name + "()).isEqualTo(" + AWKWARD.indexOf(name) + ");")
            .collect(joining());
  }
}
