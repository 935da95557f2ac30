package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.Metered;
import java.util.List;
import org.junit.jupiter.api.Test;

class GrowthTest {
  @Test
  void liveHandlesDeadOnesRefsAndMarksStayAsTheyWere() {
    ParticlePool pool = new ParticlePool(3);
    ParticleHandle dead = pool.allocate(Particle.of(0));
    ParticleHandle marked = pool.allocate(Particle.of(1));
    ParticleRef live = pool.get(pool.allocate(Particle.of(2)));
    pool.free(dead);
    pool.freeLater(marked);
    long before = pool.checksum();

    pool.ensureCapacity(100);
    pool.ensureCapacity(5);
    assertThat(pool.capacity()).isEqualTo(100);
    assertThat(pool.checksum()).isEqualTo(before);
    for (int life = 0; life < 98; life++) {
      pool.allocateOrThrow(Particle.of(life));
    }
    pool.flushFrees();
    assertThat(List.of(dead, marked)).noneMatch(pool::isValid);
    assertThat(live.toRecord()).isEqualTo(Particle.of(2));
  }

  @Test
  void aRetiredSlotStaysRetiredAndARewoundOneResumes() {
    ParticlePool pool = new ParticlePool(2);
    pool.free(pool.allocateAtOrThrow(new ParticleHandle(0xFFFF_FFFF_0000_0001L), Particle.of(0)));
    pool.free(pool.allocateAtOrThrow(new ParticleHandle(0x9_0000_0002L), Particle.of(0)));
    ParticleHandle rewound =
        pool.allocateAtOrThrow(new ParticleHandle(0x3_0000_0002L), Particle.of(0));
    pool.ensureCapacity(3);
    pool.free(rewound);
    assertThat(List.of(pool.allocate().bits(), pool.allocate().bits(), pool.allocate().bits()))
        .containsExactly(0xB_0000_0002L, 0x1_0000_0003L, 0L);
  }

  @Test
  void aLoopMayGrowItsPool() {
    ParticlePool pool = new ParticlePool(2);
    pool.allocateOrThrow(Particle.of(1));
    pool.allocateOrThrow(Particle.of(2));
    for (ParticleRef particle : pool) {
      pool.ensureCapacity(pool.size() + 1);
      pool.allocateOrThrow(particle.toRecord());
      particle.setLife(0);
    }
    assertThat(CursorTest.lives(pool)).containsExactlyInAnyOrder(0, 0, 1, 2);
  }

  @Test
  void aPoolOfAClassKeepsItsInstances() {
    ShipPool ships = new ShipPool(1);
    ShipHandle first = ships.allocateOrThrow();
    Ship ship = ships.get(first);
    ships.ensureCapacity(2);
    ShipHandle second = ships.allocateOrThrow();
    assertThat(ships.get(first)).isSameAs(ship);
    assertThat(List.of(ships.handleOf(ship), ships.handleOf(ships.get(second))))
        .containsExactly(first, second);
  }

  @Test
  void anImpossibleCapacityIsRefused() {
    ParticlePool pool = new ParticlePool(2);
    assertThatIllegalArgumentException().isThrownBy(() -> pool.ensureCapacity(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> pool.ensureCapacity(Integer.MAX_VALUE));
    assertThat(pool.capacity()).isEqualTo(2);
  }

  @Test
  void anOverlaySeesUsePeakAndRefusalsUnderThePoolsName() {
    ParticlePool pool = new ParticlePool(2);
    Metered meter = pool;
    assertThat(meter.name()).isEqualTo("ParticlePool");
    meter.setName("sparks");
    ParticleHandle first = pool.allocateOrThrow();
    pool.allocateOrThrow();
    assertThatThrownBy(pool::allocateOrThrow).hasMessageStartingWith("sparks is full");
    pool.free(first);
    assertThat(List.of(meter.inUse(), meter.limit(), meter.peak(), meter.refusals()))
        .containsExactly(1L, 2L, 2L, 1L);
  }
}
