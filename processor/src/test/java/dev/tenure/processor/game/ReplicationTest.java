package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.handle.StaleHandleException;
import dev.tenure.handle.VersionedHandle;
import dev.tenure.lifetime.ExhaustedException;
import org.junit.jupiter.api.Test;

class ReplicationTest {
  // A sample of format version 1, which must load for ever: slots 1 and 0 live, 2 free, 3 retired;
  // slot 1 waits to be freed, and slot 0 resumes at generation 8.
  private static final long[] POOL_V1 = {
    1,
    3,
    4,
    4,
    2,
    1,
    0x1_0000_0002L,
    0x3_0000_0001L,
    0x2_0000_0003L,
    0x4L,
    0x1_0000_0002L,
    0x8_0000_0001L,
    0xC7ED09AA43F79313L
  };

  private final ParticlePool pool = new ParticlePool(4);

  @Test
  void aPoolReadsAndWritesVersionOne() {
    pool.restoreSlots(POOL_V1);
    assertThat(pool.saveSlots()).isEqualTo(POOL_V1);
    pool.flushFrees();
    assertThat(pool.free(handle(0, 3))).isTrue();
    assertThat(
            new ParticleHandle[] {
              pool.allocate(), pool.allocate(), pool.allocate(), pool.allocate()
            })
        .containsExactly(handle(0, 9), handle(1, 3), handle(2, 3), ParticleHandle.NULL);
  }

  @Test
  void damagedSlotsChangeNothing() {
    ParticleRef kept = pool.get(pool.allocate(Particle.of(1)));
    long[] damaged = POOL_V1.clone();
    damaged[7] += 2L << 32;
    assertThatIllegalArgumentException().isThrownBy(() -> pool.restoreSlots(damaged));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pool.restoreSlots(new ParticlePool(5).saveSlots()));
    assertThat(kept.toRecord()).isEqualTo(Particle.of(1));
  }

  @Test
  void allocateAtRefusesWhatIsTakenOutOfRangeOrNeverIssued() {
    assertThat(pool.allocateAt(handle(2, 7), Particle.of(1))).isEqualTo(handle(2, 7));
    for (ParticleHandle bad :
        new ParticleHandle[] {
          handle(2, 9),
          handle(4, 1),
          handle(1, 2),
          new ParticleHandle(-1),
          ParticleHandle.NULL,
          null
        }) {
      assertThat(pool.allocateAt(bad, Particle.of(2))).isSameAs(ParticleHandle.NULL);
      assertThatThrownBy(() -> pool.allocateAtOrThrow(bad, Particle.of(2)))
          .isInstanceOf(ExhaustedException.class);
    }
    assertThat(pool).extracting(ParticleRef::toRecord).containsExactly(Particle.of(1));
  }

  @Test
  void afterAnOldHandleIsReplayedAllocationStillIssuesNoDeadOne() {
    ParticleHandle oldest = pool.allocate();
    pool.free(oldest);
    pool.free(pool.allocate());
    pool.free(pool.allocateAt(oldest, Particle.of(1)));
    assertThat(pool.allocate()).isEqualTo(handle(0, 5));
  }

  @Test
  void aRefDoesNotFollowItsHandleToAnotherObject() {
    ParticleHandle first = pool.allocate();
    ParticleHandle second = pool.allocate();
    ParticleRef dead = pool.get(first);
    pool.free(first);
    ParticleRef revived = pool.get(pool.allocateAt(first, Particle.of(1)));
    pool.free(second);
    pool.allocateAtOrThrow(second, Particle.of(2));

    assertThatThrownBy(dead::toRecord).isInstanceOf(StaleHandleException.class);
    assertThat(revived.toRecord()).isEqualTo(Particle.of(1));
  }

  @Test
  void aSlotWhoseGenerationsRunOutIsRetired() {
    pool.allocateAtOrThrow(handle(1, 0xFFFF_FFFF), Particle.of(1));
    pool.allocateAtOrThrow(handle(3, 0xFFFF_FFFF), Particle.of(2));
    pool.free(handle(1, 0xFFFF_FFFF));
    pool.allocateOrThrow();
    pool.allocateOrThrow();
    pool.clear();

    assertThat(pool.allocateAt(handle(1, 1), Particle.of(3)).isNull()).isTrue();
    assertThat(new int[] {pool.allocate().index(), pool.allocate().index()})
        .containsExactlyInAnyOrder(0, 2);
    assertThat(pool.allocate().isNull()).isTrue();
  }

  private static ParticleHandle handle(int index, int generation) {
    return new ParticleHandle(VersionedHandle.of(index, generation).bits());
  }
}
