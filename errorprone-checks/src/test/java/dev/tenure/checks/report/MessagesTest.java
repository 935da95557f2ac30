package dev.tenure.checks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Javac;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static String program(String members) {
    return "import dev.tenure.pool.FramePool;\nclass Game {\n  FramePool<float[]> pool;\n"
        + members
        + "}\n";
  }

  @Test
  void aUseAfterReclaimNamesAllThreePlacesAndTheCalls() {
    String source =
        program(
            """
            void draw() {
              float[] matrix = identity();
              finish();
              matrix[0]++; // BUG: UseAfterReclaim
            }
            float[] identity() { return pool.obtainOrThrow(); }
            void finish() { flip(); }
            void flip() { pool.reset(); }
            """);
    assertThat(Javac.of(source).assertMarked().message())
        .contains(
            "'matrix' is used after 'pool' took its memory back",
            "borrowed at Game.java:5: identity() -> pool.obtainOrThrow()",
            "reclaimed at Game.java:6: finish() -> flip() -> pool.reset()",
            "Use it before");
  }

  @Test
  void aCalleeThatUsesAFieldNamesThatField() {
    String source =
        """
        import com.badlogic.gdx.utils.Pool;
        class Game {
          static class Owner {
            float[] grid;
            int length() { return grid.length; }
          }
          static class Heir extends Owner {
            int inherited(Pool<float[]> pool) {
              pool.free(grid);
              return super.length(); // BUG: UseAfterReclaim
            }
          }
          int other(Pool<float[]> pool, Owner owner) {
            pool.free(owner.grid);
            return owner.length(); // BUG: UseAfterReclaim
          }
        }
        """;
    assertThat(Javac.of(source).assertMarked().findings())
        .satisfiesExactly(
            first -> assertThat(first.message()).contains("'grid' is used after it was freed"),
            second ->
                assertThat(second.message()).contains("'owner.grid' is used after it was freed"));
  }

  @Test
  void aDeadPointerIsNamedWithWhereItWasStored() {
    String source =
        """
        import org.lwjgl.system.MemoryStack;
        import org.lwjgl.vulkan.*;
        class Game {
          void submit(VkQueue queue) {
            VkSubmitInfo info = VkSubmitInfo.calloc();
            try (MemoryStack stack = MemoryStack.stackPush()) {
              var signals = stack.longs(1);
              info.pSignalSemaphores(signals);
            }
            VK10.vkQueueSubmit(queue, info, 0); // BUG: UseAfterReclaim
          }
        }
        """;
    assertThat(Javac.of(source).assertMarked().message())
        .contains(
            "'signals', held by 'info', is used after 'stack' took its memory back",
            "stored at Game.java:8: info.pSignalSemaphores(signals)")
        .doesNotContain("toRecord");
  }

  @Test
  void onlyARefIsAdvisedToBecomeARecord() {
    String source =
        """
        import dev.tenure.pool.Pooled;
        public class Game {
          @Pooled public record Ship(float hull) {}
          float sink(GameShipPool ships, GameShipHandle handle) {
            GameShipRef ship = ships.get(handle);
            ships.clear();
            return ship.hull(); // BUG: UseAfterReclaim
          }
        }
        """;
    assertThat(Javac.of(source).assertMarked().message()).contains("as with toRecord()");
  }

  @Test
  void aScopeEndsAtItsClosingBrace() {
    String source =
        program(
            """
            float[] make() {
              try (var scope = pool.push()) {
                return pool.obtainOrThrow(); // BUG: BorrowEscapes
              }
            }
            """);
    assertThat(Javac.of(source).assertMarked().message())
        .contains("reclaimed at Game.java:7: the end of the try block");
  }

  @Test
  void anEscapeThroughACalleeShowsTheStore() {
    String source =
        program(
            """
            float[] last;
            void draw() {
              float[] matrix = pool.obtainOrThrow();
              remember(matrix); // BUG: BorrowEscapes
            }
            void remember(float[] value) { last = value; }
            """);
    assertThat(Javac.of(source).assertMarked().message())
        .contains(
            "'matrix' is stored",
            "borrowed at Game.java:6",
            "kept at Game.java:7: remember(matrix) -> last = value");
  }

  @Test
  void anUnbalancedScopeNamesTheExitThatSkipsIt() {
    String source =
        program(
            """
            void draw(boolean hidden) {
              var scope = pool.push(); // BUG: AllocatorProtocol
              if (hidden) return;
              scope.close();
            }
            """);
    assertThat(Javac.of(source).assertMarked().message())
        .contains("leaves at Game.java:6", "ended at Game.java:7: scope.close()");
  }

  @Test
  void anUntestedResultIsFixedWithTheThrowingTwin() {
    String fixed =
        Javac.of(program("void draw() { pool.obtain()[0]++; }\n"))
            .fixed("UncheckedAllocation")
            .get("Game.java");
    assertThat(fixed).contains("pool.obtainOrThrow()[0]++");
    Javac.of(fixed).assertMarked();
  }

  @Test
  void aResultThatIsTestedSomewhereGetsNoFix() {
    String source =
        program(
            "void draw() { float[] v = pool.obtain(); if (v == null) { System.gc(); } v[0]++; }\n");
    assertThat(Javac.of(source).compile().findings()).hasSize(1);
    assertThat(Javac.of(source).fixed("UncheckedAllocation").get("Game.java")).isEqualTo(source);
  }
}
