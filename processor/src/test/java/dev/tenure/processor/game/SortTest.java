package dev.tenure.processor.game;

import static dev.tenure.processor.game.CursorTest.lives;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SortTest {
  private static final Comparator<ParticleRef> BY_LIFE = comparingInt(ParticleRef::life);

  @Property(seed = "1", tries = 200)
  void itIsStableAndKeepsHandlesAndRefs(
      @ForAll @Size(max = 70) List<@IntRange(max = 9) Integer> lives) {
    ParticlePool pool = poolOf(lives);
    List<ParticleRef> refs =
        new ArrayList<>(IntStream.range(0, pool.size()).mapToObj(pool::at).toList());
    pool.sort(BY_LIFE);

    assertThat(refs.stream().map(ParticleRef::toRecord))
        .isEqualTo(lives.stream().map(Particle::of).toList());
    refs.sort(BY_LIFE);
    assertThat(IntStream.range(0, pool.size()).mapToObj(pool::at)).isEqualTo(refs);
    assertThat(pool).containsExactlyElementsOf(refs);
    assertThat(lives(pool.cursor())).isSorted();
  }

  @Property(seed = "2", tries = 300)
  void aLoopOverASortedPoolVisitsEachObjectOnceWhateverItFreesAndAllocates(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> lives = IntStream.range(0, random.nextInt(12)).boxed().toList();
    ParticlePool pool = poolOf(lives);
    pool.sort(BY_LIFE);
    List<Integer> visited = new ArrayList<>();
    for (ParticleRef particle : random.nextBoolean() ? pool : pool.cursor()) {
      visited.add(particle.life());
      maybeAllocate(pool, random);
      if (random.nextBoolean()) {
        pool.free(particle.toHandle());
      }
      maybeAllocate(pool, random);
    }
    assertThat(visited).containsExactlyInAnyOrderElementsOf(lives);
  }

  @Test
  void aNearlySortedPoolTakesFewComparisons() {
    ParticlePool pool = poolOf(IntStream.range(0, 10_000).boxed().toList());
    for (int position = 0; position < 10_000; position += 100) {
      pool.at(position).setLife(position + 7);
    }
    int[] comparisons = {0};
    pool.sort(
        (a, b) -> {
          comparisons[0]++;
          return BY_LIFE.compare(a, b);
        });
    assertThat(lives(pool)).isSorted();
    assertThat(comparisons[0]).isLessThan(13_000);
  }

  @Test
  void aComparatorThatThrowsOrFreesLeavesThePoolSound() {
    ParticlePool pool = poolOf(List.of(3, 1, 2));
    long before = pool.checksum();
    assertThatThrownBy(() -> pool.sort(comparingInt(particle -> 1 / (particle.life() - 3))))
        .isInstanceOf(ArithmeticException.class);
    assertThat(pool.checksum()).isEqualTo(before);
    assertThatThrownBy(
            () -> pool.sort(comparingInt(particle -> pool.free(particle.toHandle()) ? 1 : 0)))
        .isInstanceOf(ConcurrentModificationException.class);
    pool.sort(BY_LIFE);
    assertThat(lives(pool)).hasSize(1).isSorted();
  }

  @Test
  void snapshotsAndSavedSlotsKeepTheOrderOfLoops() {
    ParticlePool pool = poolOf(List.of(3, 1, 2));
    pool.sort(BY_LIFE);
    ParticlePool copy = poolOf(List.of());
    copy.copyFrom(pool);
    assertThat(lives(copy)).containsExactly(1, 2, 3);
    ParticlePool restored = poolOf(List.of());
    restored.restoreSlots(pool.saveSlots());
    assertThat(restored.iterator().next().toHandle()).isEqualTo(pool.handleAt(0));
  }

  @Test
  void inlineArraysAndInstancesMoveWithTheirHandles() {
    InlineTestTankPool tanks = new InlineTestTankPool();
    InlineTestTankHandle nine = tanks.allocateOrThrow(InlineTest.tank(9));
    tanks.allocateOrThrow(InlineTest.tank(4));
    tanks.sort(comparingInt(tank -> tank.ammo(0)));
    assertThat(tanks.handleAt(1)).isEqualTo(nine);
    assertThat(tanks.at(0).toRecord()).usingRecursiveComparison().isEqualTo(InlineTest.tank(4));

    ShipPool ships = new ShipPool();
    ShipHandle worn = ships.allocateOrThrow();
    ships.get(worn).resets = 5;
    ships.allocateOrThrow();
    ships.sort(comparingInt(ship -> ship.resets));
    assertThat(ships).extracting(ship -> ship.resets).containsExactly(0, 5);
    assertThat(ships.handleAt(1)).isEqualTo(worn);
  }

  private static void maybeAllocate(ParticlePool pool, Random random) {
    if (random.nextBoolean()) {
      pool.allocateOrThrow(Particle.of(99));
    }
  }

  private static ParticlePool poolOf(List<Integer> lives) {
    ParticlePool pool = new ParticlePool(Math.max(40, lives.size()));
    lives.forEach(life -> pool.allocateOrThrow(Particle.of(life)));
    return pool;
  }
}
