package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnusualBuildsTest {
  @Test
  void classesThatAreMissingFromTheClassPathCrashNothing() throws IOException {
    Path library =
        Javac.of(
                """
                public class Lib {
                  public static class Gone<T> {}
                  public interface GoneToo {}
                  public @interface GoneMark {}
                  public static class Child extends Gone<String> implements GoneToo {}
                  public interface Getter<T> extends GoneToo { T get(); }
                  @GoneMark public static class Holder<T> {
                    Gone<T> gone;
                    Child child;
                    Getter<T> getter;
                    java.util.List<GoneToo[]> all;
                    T value;
                    @GoneMark public static <X> Holder<X> of(X value) { return null; }
                    public void keep(Gone<T> gone) {}
                  }
                }
                """)
            .compile()
            .output();
    for (String gone : List.of("Gone", "GoneToo", "GoneMark")) {
      Files.delete(library.resolve("Lib$" + gone + ".class"));
    }
    Javac.of(
            """
            import dev.tenure.engine.EngineContext;
            import dev.tenure.lifetime.BorrowedFrom;
            import dev.tenure.pool.FramePool;
            class Game {
              static Lib.Holder<String> plain = Lib.Holder.of("a");
              static Lib.Holder<EngineContext> held; // BUG: GlobalSubsystem
              static Lib.Child child;
              FramePool<Lib.Holder<String>> pool;
              @BorrowedFrom("pool") Lib.Holder<String> kept;
              boolean same() { return plain == kept; }
            }
            """)
        .classPath(library)
        .assertMarked();
  }

  @Test
  void classesThatOnlyTheChecksLoadGiveNoLintWarning() throws IOException {
    Path library =
        Javac.of(
                """
                public class Lib {
                  public @interface Gone { String value(); }
                  @Gone("text") public static class Inner {}
                  private Inner inner;
                }
                """)
            .compile()
            .output();
    Files.delete(library.resolve("Lib$Gone.class"));
    Result holds =
        Javac.of("class Game { static Lib lib; }")
            .classPath(library)
            .flags("-Xlint:classfile")
            .compile();
    assertThat(holds.others()).isEmpty();
    Result names =
        Javac.of("class Game { Lib.Inner inner; }")
            .classPath(library)
            .flags("-Xlint:classfile")
            .compile();
    assertThat(names.others()).first().asString().contains("Cannot find annotation method");
  }

  @Test
  void underByFileTheChecksSeeOneFileAtATime() {
    Javac.of(
            """
            class Early { final java.io.Writer out = new java.io.StringWriter(); }
            """,
            """
            import dev.tenure.engine.EngineContext;
            import dev.tenure.pool.FramePool;
            class Game {
              static class Own { final Object out = Late.make(); final java.io.Writer in = new java.io.StringWriter(); }
              FramePool<Early> early;
              FramePool<Late> late;
              FramePool<Own> own; // BUG: NonTrivialFrameType
              static Late holder; // BUG: GlobalSubsystem
            }
            class Second { static EngineContext context; } // BUG: GlobalSubsystem
            """,
            """
            class Late {
              dev.tenure.engine.EngineContext context;
              final java.io.Writer out = new java.io.StringWriter();
              static Object make() { return new Object() {}; }
            }
            """)
        .source("game/package-info.java", "package game;")
        .policy("byfile")
        .assertMarked();
  }
}
