package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.handle.StaleHandleException;
import dev.tenure.lifetime.ExhaustedException;
import org.junit.jupiter.api.Test;

class RecordPoolTest {
  private final ParticlePool pool = new ParticlePool();

  @Test
  void aReusedSlotIsZeroed() {
    pool.free(pool.allocate(Particle.of(1)));
    assertThat(pool.get(pool.allocate()).toRecord())
        .isEqualTo(
            new Particle(new Vec3(0, 0, 0), 0, Particle.Kind.SPARK, ParticleHandle.NULL, null));
  }

  @Test
  void aFullPoolGivesTheNullHandleOrThrowsWithItsSize() {
    for (int i = 0; i < 8; i++) {
      assertThat(pool.allocate().index()).isEqualTo(i);
    }
    assertThat(pool.allocate()).isSameAs(ParticleHandle.NULL);
    assertThat(pool.allocate(Particle.of(1))).isSameAs(ParticleHandle.NULL);
    assertThatThrownBy(pool::allocateOrThrow)
        .isInstanceOf(ExhaustedException.class)
        .hasMessage("ParticlePool is full: 8 of 8 slots are in use");
    assertThat(pool.size()).isEqualTo(8);
  }

  @Test
  void aRefFollowsItsObjectAndNeverTouchesAnother() {
    ParticleHandle first = pool.allocate(Particle.of(1));
    ParticleRef doomed = pool.get(first);
    ParticleRef moved = pool.get(pool.allocate(Particle.of(2)));
    pool.free(first);
    ParticleHandle reused = pool.allocate(Particle.of(3));

    moved.setPositionY(9);
    assertThat(moved.position()).isEqualTo(new Vec3(2, 9, 0.5f));
    assertThatThrownBy(() -> doomed.setLife(7)).isInstanceOf(StaleHandleException.class);
    assertThat(pool.get(reused).toRecord()).isEqualTo(Particle.of(3));
  }

  @Test
  void aRefEndsWhenItsHandleComesToNameAnotherPoolsObject() {
    ParticlePool other = new ParticlePool(2);
    ParticleRef mine = pool.get(pool.allocate(Particle.of(1)));
    ParticleRef theirs = other.get(other.allocate(Particle.of(2)));
    pool.swap(other);

    assertThatThrownBy(mine::life).isInstanceOf(StaleHandleException.class);
    assertThatThrownBy(theirs::life).isInstanceOf(StaleHandleException.class);
    assertThat(pool.get(mine.toHandle()).life()).isEqualTo(2);
    assertThat(pool.capacity()).isEqualTo(2);
  }

  @Test
  void handlesThatWereNeverIssuedAreNotValid() {
    ParticleHandle dead = pool.allocate();
    pool.free(dead);
    for (long bits :
        new long[] {0, 1, 2, -1, 1L << 32, dead.bits(), dead.bits() + (1L << 32), (1L << 32) + 9}) {
      ParticleHandle forged = new ParticleHandle(bits);
      assertThat(pool.isValid(forged)).isFalse();
      assertThat(pool.find(forged)).isNull();
      assertThat(pool.free(forged)).isFalse();
      assertThatThrownBy(() -> pool.get(forged)).isInstanceOf(StaleHandleException.class);
    }
    assertThat(pool.isValid(null)).isFalse();
    assertThat(pool.find(null)).isNull();
    assertThat(pool.free(null)).isFalse();
  }

  @Test
  void aValueWithANullFlatPartChangesNothing() {
    Particle bad = new Particle(new Vec3(5, 5, 5), 5, null, null, "bad");
    ParticleRef ref = pool.get(pool.allocate(Particle.of(1)));

    assertThatThrownBy(() -> pool.allocate(bad))
        .isInstanceOf(NullPointerException.class)
        .hasMessage("kind");
    assertThatThrownBy(() -> ref.copyFrom(bad)).isInstanceOf(NullPointerException.class);
    assertThat(pool.size()).isEqualTo(1);
    assertThat(ref.toRecord()).isEqualTo(Particle.of(1));
  }

  @Test
  void positionsPastTheSizeAreRefused() {
    ParticleHandle only = pool.allocate();
    assertThat(pool.at(0)).isEqualTo(pool.get(only));
    assertThatThrownBy(() -> pool.at(1)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> pool.handleAt(-1)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void thePoolLetsGoOfReferencesThatNoObjectHolds() {
    ParticleHandle first = pool.allocate(Particle.of(1));
    pool.allocate(Particle.of(2));
    pool.free(first);
    assertThat(pool.nameColumn).containsOnlyOnce("p2").doesNotContain("p1");
    pool.copyFrom(new ParticlePool());
    assertThat(pool.nameColumn).containsOnlyNulls();
    pool.allocate(Particle.of(3));
    pool.clear();
    assertThat(pool.nameColumn).containsOnlyNulls();
  }

  @Test
  void aSnapshotNeedsEqualCapacity() {
    ParticleHandle kept = pool.allocate();
    assertThatThrownBy(() -> pool.copyFrom(new ParticlePool(9)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("capacity 9");
    assertThat(pool.isValid(kept)).isTrue();
  }
}
