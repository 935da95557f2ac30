package dev.tenure.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Scope;
import org.junit.jupiter.api.Test;

class FramePoolTest {
  private final FramePool<float[]> pool = new FramePool<>(2, () -> new float[1]);

  @Test
  void aResetLendsTheSameObjectsAgainUntouched() {
    float[] first = pool.obtainOrThrow();
    first[0] = 5;
    assertThat(pool.obtain()).isNotSameAs(first);
    pool.reset();
    assertThat(pool.obtain()).isSameAs(first).containsExactly(5);
    assertThat(pool.used()).isEqualTo(1);
    assertThat(pool.peakUsed()).isEqualTo(2);
  }

  @Test
  void exhaustionChangesNothing() {
    pool.obtainOrThrow();
    pool.obtainOrThrow();
    assertThat(pool.obtain()).isNull();
    assertThatThrownBy(pool::obtainOrThrow)
        .isInstanceOf(ExhaustedException.class)
        .hasMessageContaining("all 2");
    assertThat(pool.used()).isEqualTo(2);
  }

  @Test
  void aScopeThatHasEndedTakesNothingBack() {
    Scope outer = pool.push();
    Scope inner = pool.push();
    pool.obtainOrThrow();
    outer.close();
    assertThat(pool.used()).isZero();

    Scope beforeReset = pool.push();
    pool.reset();
    Scope open = pool.push();
    pool.obtainOrThrow();
    inner.close();
    outer.close();
    beforeReset.close();
    assertThat(pool.used()).isEqualTo(1);
    open.close();
    assertThat(pool.used()).isZero();
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new FramePool<>(-1, Object::new))
        .withMessageContaining("-1");
    assertThatNullPointerException()
        .isThrownBy(() -> new FramePool<>(1, () -> null))
        .withMessageContaining("factory");
  }
}
