package dev.tenure.checks.recycling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RecyclingTest {
  private static final Path FOLDER = Path.of("src/test/resources/recycling");
  private static final String[] CHECKS = {"IncompleteReset", "UseAfterReclaim", "BorrowEscapes"};

  @TestFactory
  Stream<DynamicTest> everyMarkedLineAndNoOtherGetsAFinding() {
    return Cases.withTenure()
        .configure(javac -> javac.only(CHECKS))
        .add("home-made pools", Folders.read(FOLDER.resolve("HomeMade.java")))
        .add("thorough resets", Folders.read(FOLDER.resolve("Thorough.java")))
        .add("forgetful resets", Folders.read(FOLDER.resolve("Forgetful.java")))
        .saying(
            "A recycled OptionalReference keeps 'quarry' from its last life",
            "'quarry' is changed at Forgetful.java:19: quarry = target",
            "Call super.reset().")
        .add(
            "a life that starts in another file",
            """
            class Coin implements Resettable {
              int worth;
              int flips;

              int flip() {
                worth--;
                return ++flips * worth;
              }

              @Override
              public void reset() {} // BUG: IncompleteReset
            }
            """,
            """
            class Mint {
              com.badlogic.gdx.utils.Pool<Coin> coins;

              Coin strike() {
                Coin coin = coins.obtain();
                coin.worth = 10;
                return coin;
              }
            }
            """)
        .saying("keeps 'flips' from")
        .tests();
  }

  @Test
  void aCompiledPoolIsKnownByItsInferredModel() {
    Path library = Folders.fresh();
    Javac.of()
        .files(FOLDER.resolve("HomeMade.java"))
        .narrow()
        .only("ScratchOverflow")
        .output(library)
        .compile();

    var findings =
        Javac.of(
                """
                class Archer {
                  float shoot(HomeMade.Quiver quiver) {
                    HomeMade.Arrow arrow = quiver.draw();
                    quiver.stow(arrow);
                    return arrow.x; // BUG: UseAfterReclaim
                  }
                }
                """)
            .narrow()
            .classPath(library)
            .assertMarked()
            .findings();
    assertThat(findings).hasSize(1);
  }
}
