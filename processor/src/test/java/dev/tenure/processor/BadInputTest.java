package dev.tenure.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each source, {@code ^} stands for a line break: the guilty element is alone on line 2. */
class BadInputTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ^@Pooled interface Bad {}                             | is an interface. Annotate a record or a class.
          ^@Pooled enum Bad { A }                               | is an enum. Annotate
          ^@Pooled record Bad<T>(T value) {}                    | is generic. Remove its type parameters
          class Out {^@Pooled private record Bad() {}^}         | Remove 'private' from Bad
          class Out { private static class In {^@Pooled record Bad() {}^}} | Remove 'private' from In
          class Out {^@Pooled class Bad {}^}                    | is an inner class. Make it static
          @Pooled record Bad(int a,^Bad next^) {}               | Bad.next makes Bad contain itself. Store a handle
          @Pooled record Bad(^Via via^) { record Via(Bad back) {} } | Bad.via.back makes Bad contain itself
          ^@Pooled(capacity = 0) record Bad() {}                | has the capacity 0. Give a positive capacity
          ^@Pooled(capacity = -5) class Bad {}                  | has the capacity -5
          ^@Pooled(capacity = Integer.MAX_VALUE) record Bad() {} | of at most 268435456
          ^@Pooled class Bad {^Bad(int x) {} }                  | has no constructor without arguments. Add one
          @Pooled class Bad {^private Bad() {}^}                | is private. Remove 'private'
          @Pooled class Bad {^Bad() throws Exception {}^}       | throws the checked java.lang.Exception
          ^@Pooled abstract class Bad {}                        | is abstract. Annotate a concrete class
          @Pooled record Bad(V position,^float positionX^) { record V(float x) {} } | 'positionX' collides with 'position.x'
          @Pooled record Bad(int x,^long X^) {}                 | both need the name setX(). Rename
          @Pooled record Bad(^int toHandle^) {}                 | collides with a built-in method
          @Pooled record Bad(^V hash^) { record V(int code) {} } | both need the name hashCode()
          @Pooled record Bad(^java.util.List<V> list^) { private enum V { A } } | uses Bad.V, which is private
          ^@Pooled record Bad() {}^class BadPool {}             | generates BadPool, which already exists. Rename
          class Out { @Pooled record Bad() {} }^@Pooled record OutBad() {} | is generated for Out.Bad too
          @Pooled record Bad(^@Inline String name^) {}          | Bad.name has the type java.lang.String, which @Inline cannot
          @Pooled record Bad(^@Inline int[] ammo^) {}           | Bad.ammo is an array of no fixed length. Give one
          @Pooled record Bad(^@Inline(-1) int[] ammo^) {}       | Give a positive length
          @Pooled record Bad(^@Inline(2) int ammo^) {}          | 'ammo' is not an array
          @Pooled record Bad(^@Inline(2) int[][] grid^) {}      | Bad.grid has the type int[][]
          @Pooled record Bad(^@Inline(2) String[] names^) {}    | Bad.names has the type java.lang.String
          @Pooled record Bad(^@Inline(2) Bad[] next^) {}        | Bad.next makes Bad contain itself
          @Pooled record Bad(^@Inline(2) int @org.jspecify.annotations.Nullable [] a^) {} | Remove @Nullable or @Inline
          @Pooled record Bad(^Gun gun^) { record Gun(String name, @Inline(2) int[] ammo) {} } | Bad.gun.name has the type
          ^@Pooled record Bad(^@Inline(1 << 30) int[] a) {}     | more entries for 'a' than a Java array holds
          @Pooled record Bad(@Inline(2) V[] a,^int aX^) { record V(int x) {} } | 'aX' collides with 'a.x'
          """)
  void aBadPooledTypeGetsOneErrorOnTheGuiltyElement(String source, String message) {
    assertOneError(source, "[Pooled] ", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ^@Struct class Bad {}                                 | is a class. Make it a record
          ^@Struct record Bad<T>() {}                           | is generic
          @Struct record Bad(^@Length(0) int[] a^) {}           | 'a' has the @Length 0. Give a positive length
          @Struct record Bad(^@Length(2) int a^) {}             | 'a' is not an array. Remove its @Length
          @Struct record Bad(^int asSegment^) {}                | collides with a built-in method
          ^@Struct record Bad(^@Length(Integer.MAX_VALUE) long[] a) {} | Shorten its arrays
          """)
  void aBadStructDoesToo(String source, String message) {
    assertOneError(source, "[Struct] ", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          @Struct record Bad(int a,^String name,^Object more) {} | Bad.name has the type java.lang.String, which is not flat
          @Struct record Bad(^A a^) { record A(B b) {} record B(int i, Integer box) {} } | Bad.a.b.box has the type java.lang.Integer
          @Struct record Bad(^float[] matrix^) {}               | Bad.matrix is an array of no fixed length. Give it a @Length
          @Struct record Bad(^@Length(2) String[] names^) {}    | Bad.names has the type java.lang.String[]
          @Struct record Bad(^org.joml.Matrix4fc matrix^) {}    | org.joml.Matrix4fc, which is not flat
          @Struct record Bad(^org.joml.Vector3f[] all^) {}      | Bad.all is an array of no fixed length
          @Struct record Bad(^@Length(2) Bad[] next^) {}        | Bad.next makes Bad contain itself
          @Struct record Bad(^Bad next^) {}                     | Bad.next makes Bad contain itself
          """)
  void aStructComponentThatIsNotFlatIsNamedWithItsPath(String source, String message) {
    assertOneError(source, "[NonTrivialFrameType] ", message);
  }

  @Test
  void aTypeThatIsBadForBothAnnotationsGetsOneError() {
    assertOneError("^@Pooled @Struct record Bad<T>() {}", "[", "is generic");
    assertOneError("@Pooled @Struct record Bad(^Bad next^) {}", "[", "contain itself");
  }

  @Test
  void aRecordThatFlattensToBillionsOfColumnsIsRefusedAtOnce() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "record R%d(R%d a, R%2$d b) {}".formatted(i, i + 1))
            .collect(joining());
    assertOneError(
        "^@Pooled record Bad(^R0 r) { record R40(int x) {} " + doubling + "}",
        "[Pooled] ",
        "Split it");
  }

  @Test
  void recordsNestedTooDeepAreRefusedAtTheComponent() {
    String chain =
        IntStream.range(0, 300)
            .mapToObj(i -> "record R%d(R%d a) {}".formatted(i, i + 1))
            .collect(joining());
    String rest = " record Bad(^R0 r^) { record R300(int x) {} " + chain + "}";
    assertOneError("@Pooled" + rest, "[Pooled] ", "nested more than 256 deep");
    assertOneError("@Struct" + rest, "[Struct] ", "nested more than 64 deep");
  }

  @Test
  void aStructNeedsJava22() {
    Compilation compilation =
        Build.javac()
            .withOptions("--release", "21")
            .compile(Build.source("@Struct record Old(int x) {}"));
    assertThat(compilation.errors())
        .filteredOn(error -> !error.getCode().contains("preview"))
        .singleElement()
        .satisfies(
            error ->
                assertThat(error.getMessage(Locale.ROOT)).contains("needs Java 22", "level is 21"));
  }

  /** The good type holds handles, so it must outlast the round in which the bad one is found. */
  private static void assertOneError(String source, String tag, String message) {
    String badHandle =
        source.contains("@Pooled") && !source.contains("Out") ? ", BadHandle bad" : "";
    Compilation compilation =
        Build.javac()
            .withOptions("--should-stop=ifError=FLOW")
            .compile(
                Build.sources(
                    source.replace('^', '\n'),
                    "@Pooled record Good(GoodHandle next" + badHandle + ") {}",
                    "class User { GoodRef first(GoodPool pool) { return pool.at(0); } }"));
    assertThat(compilation.errors())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.getMessage(Locale.ROOT)).startsWith(tag).contains(message);
              assertThat(error.getLineNumber()).isEqualTo(2);
            });
  }
}
