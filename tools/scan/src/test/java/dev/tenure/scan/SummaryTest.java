package dev.tenure.scan;

import static dev.tenure.scan.Folder.faulty;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryTest {
  @TempDir Path temp;

  @Test
  void onRequestItSaysWhyAFileIsNotFullyResolved() {
    Folder game = new Folder(temp);
    game.write("Ship.java", "class Ship {\n  static Hull hull;\n}");
    game.write("Dock.java", "class Dock { Object moored = Ship.hull; }");
    game.write("Plain.java", "class Plain {}");

    assertThat(game.scan().out()).doesNotContain("Ship.java");
    assertThat(game.scan("--verbose").out())
        .contains("Ship.java:2: cannot find symbol, symbol: class Hull")
        .contains("Dock.java: uses what is unknown in another file")
        .doesNotContain("Plain.java");
  }

  @Test
  void itCountsTheAllocationsOrSaysThatThereAreNone() {
    Folder game = new Folder(temp);
    game.write("Plain.java", "class Plain { Object get() { return this; } void put(Object o) {} }");
    assertThat(game.scan().out()).contains("uses no allocator").doesNotContain("home-made");

    game.write("Gun.java", "import engine.Pool;\nclass Gun { Pool pool; }");
    assertThat(game.scan().out())
        .contains("Followed no allocation, perhaps for lack of those packages")
        .doesNotContain("uses no allocator");

    game.write("One.java", faulty("", "One"));
    game.write("Two.java", faulty("", "Two"));
    assertThat(game.scan().out()).contains("\n  Arena: 2\n");
  }

  @ParameterizedTest
  @CsvSource({"'', pool", "static, Bullets"})
  void thePrintedModelMakesItFollowAHomeMadePool(String modifier, String pool) {
    Folder game = new Folder(temp);
    game.write(
        "Gun.java",
        """
        package game;

        class Bullet {
          float x;
        }

        class Bullets {
          %1$s native Bullet acquire(int kind);

          %1$s native void release(Bullet bullet);
        }

        class Gun {
          float fire(Bullets pool) {
            Bullet bullet = %2$s.acquire(1);
            %2$s.release(bullet);
            return bullet.x;
          }
        }
        """
            .formatted(modifier, pool));

    String out = game.scan().out();
    assertThat(out).contains("game.Bullets at ", "No findings.");
    String printed = out.substring(out.indexOf("tenure-model 1"), out.indexOf("No findings."));
    Folder.Run run = game.scan("--model", game.write("pool.model", printed).toString());

    assertThat(run.findings()).containsExactly("Gun.java:17 UseAfterReclaim");
    assertThat(run.out()).contains("Bullets: 1").doesNotContain("home-made");
  }
}
