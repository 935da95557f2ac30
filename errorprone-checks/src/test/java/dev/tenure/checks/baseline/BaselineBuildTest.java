package dev.tenure.checks.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BaselineBuildTest {
  /** The code that the kept sample was written for. */
  private static final String GAME =
      """
      package com.acme;
      import dev.tenure.engine.EngineContext;
      import dev.tenure.handle.Handle;
      class Game {
        static EngineContext context;
        Game(Handle a, Handle b) { Runnable r = () -> System.out.println("a // {" + (a != b)); }
        boolean same(Handle a, Handle b, int[] more) {
          if (a == b || more.length == 0) return true;
          return a == b || more.length == 0;
        }
      }
      """;

  private static final String MENU =
      "package com.acme; class Menu { dev.tenure.pool.FramePool<java.io.Reader> pool; }"
          .replace("; ", ";\n");

  private final Path file = Folders.fresh().resolve("old code/tenure baseline.txt");

  private static String sample() {
    return Folders.read(BaselineFileTest.SAMPLE).replace("\r", "");
  }

  @Test
  void writingAcceptsEverythingAndGivesTheKeptSample() {
    Javac.of(MENU, GAME)
        .errorProne("-XepOpt:Tenure:Baseline=" + file, "-XepOpt:Tenure:WriteBaseline")
        .assertMarked();
    assertThat(Folders.read(file)).isEqualTo(sample());
  }

  @Test
  void movedAndReformattedCodeStaysAcceptedAndOnlyNewFaultsFail() {
    Javac.of(
            MENU,
            """
            package com.acme;

            import dev.tenure.engine.EngineContext;
            import dev.tenure.handle.Handle;

            class Game {
              boolean same(Handle a, Handle b, int... more) {
                if (b == a) { // BUG: HandleEquality
                  return true;
                }
                if (a==b /* the same object */
                    || more.length // or nothing
                        == 0) {
                  return true;
                }
                boolean again = a == b || more.length == 0;
                return a == b || more.length == 0; // BUG: HandleEquality
              }

              boolean same(Handle a, Handle b, long[] more) {
                return a == b || more.length == 0; // BUG: HandleEquality
              }

              Game(Handle a, Handle b) {
                Runnable first = () -> {};
                Runnable r = () -> {
                  System.out
                      .println("a // {" + (a != b));
                };
              }

              @Deprecated
              private static EngineContext context = null;
              static EngineContext second; // BUG: GlobalSubsystem
            }
            """)
        .errorProne("-XepOpt:Tenure:Baseline=" + BaselineFileTest.SAMPLE)
        .assertMarked();
  }

  @Test
  void writingReplacesTheEntriesOfCompiledFilesAndOfChecksThatRan() {
    Folders.write(file, sample());
    Javac.of("package com.acme;\nclass Game {}")
        .only("HandleEquality", "NonTrivialFrameType")
        .errorProne("-XepOpt:Tenure:WriteBaseline=" + file)
        .assertMarked();
    assertThat(Baseline.read(file.toString()).entries())
        .extracting(Entry::member)
        .containsExactly("Game.context", "Menu.pool");
  }

  @Test
  void writingWithAllWarningsOffKeepsTheEntriesOfWarnings() {
    for (String plugin : List.of("-Xplugin:ErrorProne", "-Xplugin:Tenure")) {
      Folders.write(file, sample() + "com/acme/Game.java | SharedAllocator | Game.frame | frame\n");
      Javac.of("package com.acme;\nclass Game {}")
          .plugin(plugin)
          .errorProne("-XepDisableAllWarnings", "-XepOpt:Tenure:WriteBaseline=" + file)
          .assertMarked();
      assertThat(Baseline.read(file.toString()).entries())
          .extracting(Entry::member)
          .containsExactly("Game.frame", "Menu.pool");
    }
  }

  @Test
  void aWriteThatFailsLeavesTheBaselineWhole() {
    Folders.write(file, sample());
    // A folder in the draft's place fails the write, as a full disk would.
    Folders.write(file.resolveSibling(file.getFileName() + ".tenure-draft/in-the-way"), "");
    Result result =
        Javac.of("package com.acme;\nclass Game {}")
            .errorProne("-XepOpt:Tenure:WriteBaseline=" + file)
            .run();
    assertThat(result.otherErrors())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("cannot be written");
    assertThat(Folders.read(file)).isEqualTo(sample());
  }

  @Test
  void aMalformedBaselineGivesOneErrorAndIsNotOverwritten() {
    String damaged = sample() + "what is this\n";
    Folders.write(file, damaged);
    for (String option : List.of("Baseline", "WriteBaseline")) {
      Result result =
          Javac.of(GAME, MENU).errorProne("-XepOpt:Tenure:" + option + "=" + file).run();
      assertThat(result.findings()).isEmpty();
      assertThat(result.otherErrors())
          .singleElement()
          .extracting(Finding::message)
          .asString()
          .startsWith("[Tenure] " + file + ":8: expected the four columns");
      assertThat(Folders.read(file)).isEqualTo(damaged);
    }
  }
}
