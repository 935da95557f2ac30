package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoopTest {
  private final ParticlePool pool = new ParticlePool();
  private final List<ParticleHandle> handles = new ArrayList<>();

  @BeforeEach
  void fill() {
    for (int life = 0; life < 4; life++) {
      handles.add(pool.allocate(Particle.of(life)));
    }
  }

  @Test
  void aLoopMayFreeItsCurrentElementAndAllocate() {
    List<Integer> visited = new ArrayList<>();
    for (ParticleRef particle : pool) {
      visited.add(particle.life());
      pool.allocate(Particle.of(particle.life() + 10));
      pool.free(particle.toHandle());
    }
    assertThat(visited).containsExactlyInAnyOrder(0, 1, 2, 3);
    assertThat(pool).extracting(ParticleRef::life).containsExactlyInAnyOrder(10, 11, 12, 13);
  }

  @Test
  void freeingAnotherElementThrowsEvenInTheLastTurn() {
    assertLoopThrows(
        particle -> {
          if (particle.life() == 0) {
            pool.free(handles.get(3));
          }
        });
  }

  @Test
  void freeingAnotherElementThrowsEvenIfTheCurrentOneIsFreedNext() {
    assertLoopThrows(
        particle -> {
          pool.free(handles.get(0));
          pool.free(particle.toHandle());
        });
  }

  @Test
  void aCallThatMovesEveryObjectThrowsAndIsNamed() {
    ParticlePool other = new ParticlePool();
    other.copyFrom(pool);
    assertThatThrownBy(() -> pool.forEach(particle -> pool.swap(other)))
        .isInstanceOf(ConcurrentModificationException.class)
        .hasMessageContaining("swap()")
        .hasMessageNotContaining("free");
    assertThatThrownBy(
            () -> pool.forEach(particle -> pool.sort(Comparator.comparingInt(ParticleRef::life))))
        .hasMessageContaining("sort()");
    assertThatThrownBy(() -> pool.forEach(particle -> pool.clear()))
        .hasMessageContaining("clear()");
  }

  @Test
  void freeLaterIgnoresRepeatedAndStaleEntries() {
    for (int i = 0; i < 100; i++) {
      pool.forEach(particle -> pool.freeLater(handles.get(particle.life() / 2)));
    }
    pool.free(handles.get(1));
    ParticleHandle inTheSameSlot = pool.allocate(Particle.of(7));
    pool.freeLater(handles.get(1));
    pool.flushFrees();

    assertThat(inTheSameSlot.index()).isEqualTo(1);
    assertThat(pool).extracting(ParticleRef::life).containsExactlyInAnyOrder(2, 3, 7);
  }

  @Test
  void removeIfSaysWhetherItRemoved() {
    assertThat(pool.removeIf(particle -> particle.life() % 2 == 0)).isTrue();
    assertThat(pool.removeIf(particle -> particle.life() % 2 == 0)).isFalse();
    assertThat(pool).extracting(ParticleRef::life).containsExactlyInAnyOrder(1, 3);
  }

  @Test
  void theIteratorKeepsItsContract() {
    Iterator<ParticleRef> iterator = pool.iterator();
    assertThatThrownBy(iterator::remove).isInstanceOf(IllegalStateException.class);
    while (iterator.hasNext()) {
      iterator.next();
      iterator.remove();
    }
    assertThat(pool.isEmpty()).isTrue();
    assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
  }

  private void assertLoopThrows(Consumer<ParticleRef> body) {
    assertThatThrownBy(() -> pool.forEach(body))
        .isInstanceOf(ConcurrentModificationException.class)
        .hasMessageContaining("freeLater");
  }
}
