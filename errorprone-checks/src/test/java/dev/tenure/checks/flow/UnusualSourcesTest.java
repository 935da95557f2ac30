package dev.tenure.checks.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;

class UnusualSourcesTest {
  @Test
  void namesWithADollarSurviveSeparateCompilation() {
    Result library =
        Javac.of()
            .source("game/Util$.java", "package game; public class Util$ {}")
            .source("game/$Odd$$Name.java", "package game; public class $Odd$$Name {}")
            .source(
                "game/G$H.java",
                """
                package game;
                import com.badlogic.gdx.utils.FlushablePool;
                public class G$H {
                  public static FlushablePool<float[]> pool;

                  public static class Inner {
                    public static FlushablePool<float[]> pool;
                  }

                  public static void flush(Util$ util, Util$[] more, $Odd$$Name name) {
                    pool.flush();
                  }

                  public static void flushInner() {
                    Inner.pool.flush();
                  }
                }
                """)
            .compile();
    Result caller =
        Javac.of(
                """
                import game.G$H;
                class Caller {
                  void outer() {
                    float[] v = G$H.pool.obtain();
                    G$H.flush(null, null, null);
                    v[0]++; // BUG: UseAfterReclaim
                  }

                  void inner() {
                    float[] v = G$H.Inner.pool.obtain();
                    G$H.flushInner();
                    v[0]++; // BUG: UseAfterReclaim
                  }
                }
                """)
            .classPath(library.output())
            .assertMarked();
    assertThat(caller.others()).isEmpty();
  }

  @Test
  @EnabledOnJre(JRE.JAVA_17)
  void patternSwitchesAsAPreview() {
    Result result =
        Javac.of(
                """
                import com.badlogic.gdx.utils.Pool;
                class Preview {
                  void step(Pool<float[]> pool, Object value, boolean early) {
                    float[] u = pool.obtain();
                    float[] v = pool.obtain();
                    float[] w = pool.obtain();
                    pool.free(u);
                    pool.free(v);
                    if (early) {
                      pool.free(w);
                    }
                    switch (value) {
                      case Integer number -> u[0]++; // BUG: UseAfterReclaim
                      case (String text && !early) -> w[0]++;
                      case String text -> v[0]++; // BUG: UseAfterReclaim
                      default -> {}
                    }
                  }
                }
                """)
            .flags("--enable-preview", "-source", "17")
            .run();
    assertThat(result.otherErrors()).isEmpty();
    result.assertMarked();
  }
}
