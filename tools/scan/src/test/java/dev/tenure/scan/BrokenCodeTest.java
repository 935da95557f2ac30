package dev.tenure.scan;

import static dev.tenure.scan.Folder.faulty;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenCodeTest {
  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeFolder() throws IOException {
    game = new Folder(Files.createDirectory(temp.resolve("my game")));
  }

  @Test
  void errorsElsewhereHideNoFinding() {
    game.write("Game.java", faulty("", "Game"));
    game.write("Syntax.java", "class Syntax {\n  void run() { int = ; }\n");
    game.write("Lacking.java", "import some.library.Base;\nclass Lacking extends Base {}");
    game.write("Cycle.java", "class Cycle extends Cycle { int x = \"text\"; }");

    Folder.Run run = game.scan();

    assertThat(run.findings()).containsExactly("Game.java:7 UseAfterReclaim");
    assertThat(run.out())
        .contains("Read 4 files, 1 fully resolved", "Syntax.java:2: ", "some.library, in 1 file")
        .doesNotContain("bug in Tenure");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Log.info(player.getName());",
        "var unknown = new Missing(1) { int size() { return 2; } };",
        "for (Missing each : Missing.all()) { each.run(() -> each.stop()); }",
        "int count = switch (Missing.kind()) { case A -> 1; default -> Missing.COUNT; };",
        "try (Missing open = Missing.open()) { open.count++; } catch (MissingException e) {}",
        "Missing[] all = {Missing.ONE}; all[0].field += (Missing) all[1];",
        "if (player instanceof Missing(int x, Other y)) { Missing.each(Missing::run); }",
        "int wrong = \"text\"; player.toString(1, 2);"
      })
  void anUnknownStatementHidesNoFindingOfItsOwnMethod(String statement) {
    game.write(
        "Game.java",
        faulty("", "Game").replace("long size() {", "long size(Object player) { " + statement));

    Folder.Run run = game.scan();

    assertThat(run.findings()).containsExactly("Game.java:7 UseAfterReclaim");
    assertThat(run.out()).doesNotContain("bug in Tenure");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arena.close(); Log.info(this);",
        "if (Missing.isDone()) { arena.close(); }",
        "if (Missing.isDone()) { Log.info(1); arena.close(); } Log.info(2);"
      })
  void theUnknownOnTheWayHidesNothingThatItCannotChange(String statements) {
    game.write("Game.java", faulty("", "Game").replace("arena.close();", statements));

    assertThat(game.scan().findings()).contains("Game.java:7 UseAfterReclaim");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Missing.closeLater(arena);",
        "new Missing(arena).start();",
        "Missing.current = arena;",
        "inheritedField = arena;",
        "inheritedMethod(arena);",
        "Missing.onExit(() -> arena.close());",
        "Missing.onExit(arena::close);",
        "if (failed) { Missing.close(arena); } else { arena.close(); }",
        "if (failed) { arena.close(); Missing.abort(); } block.fill((byte) 0); arena.close();",
        "arena.close(); block = Missing.allocate(); block.fill((byte) 0);",
        "arena.close(); Missing.forget(block);",
        "kept = block; arena.close(); setKept(null); kept.fill((byte) 0);",
        "kept = block; arena.close(); Missing.refill(this); kept.fill((byte) 0);",
        "@lombok.Cleanup Arena other = Arena.ofConfined(); other.allocate(8); arena.close();",
        "if (Missing.DONE) { arena.close(); } if (!Missing.DONE) { block.fill((byte) 0);"
            + " arena.close(); }"
      })
  void theUnknownGivesNoFinding(String statements) {
    game.write(
        "Game.java",
        """
        import java.lang.foreign.*;

        class Game extends MissingBase {
          MemorySegment kept;

          void run(boolean failed) {
            Arena arena = Arena.ofShared();
            MemorySegment block = arena.allocate(8);
            %s
          }
        }
        """
            .formatted(statements));

    Folder.Run run = game.scan();

    assertThat(run.findings()).isEmpty();
    assertThat(run.out()).contains("0 fully resolved").doesNotContain("bug in Tenure");
  }
}
