package dev.tenure.checks.ownership;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OwnershipBuildsTest {
  private static final String LIBRARY =
      """
      package lib;

      import com.badlogic.gdx.graphics.Pixmap;
      import com.badlogic.gdx.graphics.Texture;

      public class Decal {
        private final Texture picture;

        public Decal(Pixmap source) {
          picture = new Texture(source);
        }

        public static Pixmap blank() {
          return new Pixmap(1, 1, Pixmap.Format.Alpha);
        }

        public void bind() {
          picture.bind();
        }

        public void scrap() {
          picture.dispose();
        }
      }
      """;

  private static final String GAME =
      """
      import com.badlogic.gdx.graphics.Pixmap;
      import lib.Decal;

      class Wall {
        void forgetsThePixmap() {
          Pixmap source = Decal.blank(); // BUG: ResourceLeak
          new Decal(source).scrap();
        }

        void forgetsTheDecal(Pixmap source) {
          Decal decal = new Decal(source); // BUG: ResourceLeak
          decal.bind();
        }

        void bindsTooLate(Decal decal) {
          decal.scrap();
          decal.bind(); // BUG: UseAfterReclaim
        }
      }
      """;

  private static final String PANEL =
      """
      import com.badlogic.gdx.graphics.Texture;

      class Panel {
        private final Texture back = new Texture("back.png");
        private final Texture edge = new Texture("edge.png");
        private Texture glow;

        void light() {
          if (glow == null) {
            glow = new Texture("glow.png");
          }
        }

        void dispose() { // BUG: ResourceLeak
          back.dispose();
        }
      }
      """;

  @Test
  void aCallerCompiledAloneGetsTheFindingsOfAFullBuild() {
    Javac.of(LIBRARY, GAME).withLeaks().assertMarked();
    Path library = Javac.of(LIBRARY).withLeaks().assertMarked().output();
    Javac.of(GAME).withLeaks().classPath(library).assertMarked();
  }

  @Test
  void aLibraryCompiledWithoutTheChecksIsUnknown() {
    Path library = Javac.of(LIBRARY).only().compile().output();
    assertThat(Javac.of(GAME).withLeaks().classPath(library).compile().findings()).isEmpty();
  }

  @Test
  void aModelStandsInForTheBodies() {
    Path library = Javac.of(LIBRARY).only().compile().output();
    Path model =
        Folders.write(
            Folders.fresh().resolve("decal.model"),
            """
            tenure-model 2
            ownership
            type lib.Decal
              method new(_): uses arg0; acquires this as decal
              static method blank(): acquires result as disposable
              method bind(): uses this
              method scrap(): releases this as decal
            """);
    Javac.of(GAME)
        .withLeaks()
        .classPath(library)
        .errorProne("-XepOpt:Tenure:Models=" + model)
        .assertMarked();
  }

  @Test
  void oneFileAtATimeStillShowsWhatAClassForgets() {
    Javac.of(PANEL).withLeaks().policy("byfile").assertMarked();
  }

  @Test
  void theMessageNamesEachFieldAndWhereTheFirstWasAcquired() {
    assertThat(Javac.of(PANEL).withLeaks().compile().findings().get(0).message())
        .contains("dispose() does not release 'edge', 'glow'")
        .contains("acquired at Panel.java:5: new Texture(\"edge.png\")");
  }

  @Test
  void anInferredOwnerMayNotLiveInAFramePool() {
    Javac.of(
            """
            import dev.tenure.pool.FramePool;
            import org.lwjgl.opengl.GL15;

            class Batches {
              static class Batch {
                final int buffer = GL15.glGenBuffers();

                void scrap() {
                  GL15.glDeleteBuffers(buffer);
                }
              }

              FramePool<Batch> pool = new FramePool<>(8, Batch::new); // BUG: NonTrivialFrameType
            }
            """)
        .assertMarked();
  }

  @Test
  void aCycleOfCallsIsUnknownAndIsCounted() {
    Result result =
        Javac.of(
                """
                import com.badlogic.gdx.graphics.Pixmap;

                class Levels {
                  void shrink(Pixmap image, int depth) {
                    shrink(new Pixmap(depth, depth, image.getFormat()), depth - 1);
                  }
                }
                """)
            .withLeaks()
            .errorProne("-XepOpt:Tenure:CountLimits")
            .assertMarked();
    assertThat(result.others()).anyMatch(note -> note.message().endsWith("ownership checks: 1"));
  }

  @Test
  void theFixAddsTheMissingLines() {
    String fixed = Javac.of(PANEL).withLeaks().fixed("ResourceLeak").get("Panel.java");
    assertThat(fixed)
        .contains(
            "    back.dispose();\n    edge.dispose();\n    if (glow != null) glow.dispose();\n  }");
    assertThat(Javac.of(fixed).withLeaks().compile().findings()).isEmpty();
  }
}
