package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.handle.StaleHandleException;
import dev.tenure.lifetime.ExhaustedException;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CursorTest {
  private final ParticlePool pool = new ParticlePool(4);
  private final ParticlePool.Cursor cursor = pool.cursor();
  private final List<ParticleHandle> handles = new ArrayList<>();

  @BeforeEach
  void fill() {
    for (int life = 0; life < 3; life++) {
      handles.add(pool.allocate(Particle.of(life)));
    }
  }

  @Test
  void itLoopsAsThePoolDoesAgainAndAgain() {
    for (int round = 0; round < 3; round++) {
      for (var particle : cursor) {
        particle.setLife(particle.life() + 10);
      }
      for (var particle : cursor) {
        if (particle.life() > 0) {
          break;
        }
      }
    }
    assertThat(lives(cursor)).isEqualTo(lives(pool)).containsExactlyInAnyOrder(30, 31, 32);
  }

  @Test
  void aLoopMayFreeItsElementAndAllocateThroughAnotherCursor() {
    ParticlePool.Cursor spawner = pool.cursor();
    for (var particle : cursor) {
      spawner.allocateOrThrow().setLife(particle.life() + 10);
      cursor.free();
      assertThatThrownBy(particle::life).isInstanceOf(StaleHandleException.class);
      assertThatThrownBy(cursor::free).isInstanceOf(StaleHandleException.class);
    }
    assertThat(lives(pool)).containsExactlyInAnyOrder(10, 11, 12);
  }

  @Test
  void itLooksUpAndFollowsItsObject() {
    assertThat(cursor.get(handles.get(2)).life()).isEqualTo(2);
    pool.free(handles.get(0));
    assertThat(cursor.life()).isEqualTo(2);
    assertThat(cursor.toHandleBits()).isEqualTo(handles.get(2).bits());
    assertThat(cursor.find(handles.get(0))).isNull();
    assertThat(cursor.find(handles.get(1).bits()).life()).isEqualTo(1);
    assertThat(cursor.at(0).toHandle()).isEqualTo(pool.handleAt(0));
    assertThatThrownBy(() -> cursor.get(handles.get(0))).isInstanceOf(StaleHandleException.class);
  }

  @Test
  void itAllocatesUntilThePoolIsFull() {
    assertThat(cursor.allocate(Particle.of(7)).toRecord()).isEqualTo(Particle.of(7));
    assertThat(cursor.allocate()).isNull();
    assertThatThrownBy(cursor::allocateOrThrow).isInstanceOf(ExhaustedException.class);
    cursor.free();
    assertThat(cursor.allocate().name()).isNull();
  }

  @Test
  void itIsOnNoObjectAtFirstAndAfterAClearButGoesOnWorking() {
    assertThatThrownBy(cursor::life).hasMessageContaining("is on no object yet");
    cursor.at(0);
    pool.clear();
    assertThatThrownBy(cursor::life).isInstanceOf(StaleHandleException.class);
    ParticlePool other = new ParticlePool();
    other.allocateOrThrow(Particle.of(5));
    pool.swap(other);
    assertThat(lives(cursor)).containsExactly(5);
  }

  @Test
  void twoLoopsOverOneCursorThrow() {
    assertThatThrownBy(() -> cursor.forEach(outer -> lives(cursor)))
        .isInstanceOf(ConcurrentModificationException.class)
        .hasMessageContaining("the same cursor");
    assertThat(lives(cursor)).hasSize(3);
  }

  @Test
  void theCursorOfAClassGivesItsInstances() {
    ShipPool ships = new ShipPool();
    ShipPool.Cursor each = ships.cursor();
    Ship first = each.allocateOrThrow();
    long bits = each.toHandleBits();
    Ship second = each.allocateOrThrow();
    assertThat(each.get(bits)).isSameAs(first);
    for (Ship ship : each) {
      ship.resets = 10;
      each.free();
    }
    assertThat(List.of(first.resets, second.resets)).containsExactly(11, 11);
    assertThat(each.find(bits)).isNull();
  }

  static List<Integer> lives(Iterable<? extends ParticleRef> particles) {
    List<Integer> lives = new ArrayList<>();
    particles.forEach(particle -> lives.add(particle.life()));
    return lives;
  }
}
