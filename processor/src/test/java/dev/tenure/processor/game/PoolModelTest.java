package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.handle.StaleHandleException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Holds a generated pool against a {@code HashMap}. */
class PoolModelTest {
  @Property(seed = "21", tries = 250)
  void aPoolAgreesWithAMap(
      @ForAll @Size(min = 40, max = 120) List<@IntRange(max = 99_999) Integer> steps) {
    World world = new World();
    for (int step : steps) {
      int choice = step / 19;
      switch (step % 19) {
        case 0, 1, 2, 3, 4, 5 -> world.allocate(choice);
        case 6, 7, 8 -> world.free(world.any(choice));
        case 9, 10 -> world.allocateAt(world.any(choice), choice);
        case 11 -> world.sweep(choice);
        case 12 -> world.freeLater(world.any(choice));
        case 13 -> world.flushFrees();
        case 14 -> world.clear();
        case 15 -> world.snapshot();
        case 16 -> world.rollBack();
        case 17 -> world.saveAndLoad();
        default -> world.swap();
      }
      world.verify();
    }
  }

  private record Model(
      Map<ParticleHandle, Particle> live,
      Set<ParticleHandle> pending,
      List<ParticleHandle> issued) {
    Model copy() {
      return new Model(new HashMap<>(live), new HashSet<>(pending), new ArrayList<>(issued));
    }

    boolean free(ParticleHandle handle) {
      pending.remove(handle);
      return live.remove(handle) != null;
    }
  }

  private static final class World {
    private final ParticlePool pool = new ParticlePool();
    private final ParticlePool backup = new ParticlePool();
    private final Map<ParticleHandle, ParticleRef> oldRefs = new HashMap<>();
    private Model model =
        new Model(new HashMap<>(), new HashSet<>(), new ArrayList<>(List.of(ParticleHandle.NULL)));
    private Model backupModel = model.copy();

    ParticleHandle any(int choice) {
      List<ParticleHandle> issued = model.issued();
      return issued.get(issued.size() - 1 - choice % Math.min(issued.size(), 12));
    }

    void allocate(int life) {
      ParticleHandle handle = pool.allocate(Particle.of(life));
      assertThat(handle.isNull()).isEqualTo(model.live().size() == pool.capacity());
      if (!handle.isNull()) {
        assertThat(handle).as("a dead handle came back").isNotIn(model.issued());
        model.issued().add(handle);
        model.live().put(handle, Particle.of(life));
        oldRefs.put(handle, pool.get(handle));
      }
    }

    void allocateAt(ParticleHandle handle, int life) {
      boolean refused =
          handle.isNull()
              || model.live().keySet().stream().anyMatch(live -> live.index() == handle.index());
      assertThat(pool.allocateAt(handle, Particle.of(life)))
          .isEqualTo(refused ? ParticleHandle.NULL : handle);
      if (!refused) {
        model.live().put(handle, Particle.of(life));
      }
    }

    void free(ParticleHandle handle) {
      assertThat(pool.free(handle)).isEqualTo(model.free(handle));
    }

    void sweep(int choice) {
      List<ParticleHandle> expected = List.copyOf(model.live().keySet());
      List<ParticleHandle> visited = new ArrayList<>();
      for (ParticleRef particle : pool) {
        visited.add(particle.toHandle());
        int life = particle.life() + choice;
        particle.copyFrom(Particle.of(life));
        model.live().put(particle.toHandle(), Particle.of(life));
        if (life % 4 == 0) {
          allocate(life + 1);
        }
        if (life % 3 == 0) {
          free(particle.toHandle());
        }
      }
      assertThat(visited).containsExactlyInAnyOrderElementsOf(expected);
    }

    void freeLater(ParticleHandle handle) {
      pool.freeLater(handle);
      if (model.live().containsKey(handle)) {
        model.pending().add(handle);
      }
    }

    void flushFrees() {
      pool.flushFrees();
      List.copyOf(model.pending()).forEach(model::free);
    }

    void clear() {
      pool.clear();
      List.copyOf(model.live().keySet()).forEach(model::free);
      endRefs();
    }

    void snapshot() {
      backup.copyFrom(pool);
      backupModel = model.copy();
    }

    void rollBack() {
      pool.copyFrom(backup);
      model = backupModel.copy();
      assertThat(futureOf(pool)).isEqualTo(futureOf(backup));
      endRefs();
    }

    void swap() {
      pool.swap(backup);
      Model mine = model;
      model = backupModel;
      backupModel = mine;
      endRefs();
    }

    void saveAndLoad() {
      List<ParticleHandle> future = futureOf(pool);
      long[] saved = pool.saveSlots();
      pool.copyFrom(backup);
      pool.restoreSlots(saved);
      for (ParticleRef particle : pool) {
        assertThat(particle.toRecord())
            .isEqualTo(
                new Particle(new Vec3(0, 0, 0), 0, Particle.Kind.SPARK, ParticleHandle.NULL, null));
        particle.copyFrom(model.live().get(particle.toHandle()));
      }
      assertThat(futureOf(pool)).isEqualTo(future);
      endRefs();
    }

    void verify() {
      Map<ParticleHandle, Particle> contents = new HashMap<>();
      pool.forEach(particle -> contents.put(particle.toHandle(), particle.toRecord()));
      assertThat(contents).isEqualTo(model.live()).hasSize(pool.size());
      assertThat(new HashSet<>(model.issued().stream().filter(pool::isValid).toList()))
          .isEqualTo(contents.keySet());
      oldRefs.forEach(
          (handle, ref) -> {
            if (contents.containsKey(handle)) {
              assertThat(ref.toRecord()).isEqualTo(contents.get(handle));
            } else {
              assertStale(ref);
            }
          });
      oldRefs.keySet().retainAll(contents.keySet());
    }

    private void endRefs() {
      oldRefs.values().forEach(World::assertStale);
      oldRefs.clear();
    }

    private static void assertStale(ParticleRef ref) {
      assertThatThrownBy(ref::life).isInstanceOf(StaleHandleException.class);
    }

    /** The handles in dense order, followed by those that would fill the pool. */
    private static List<ParticleHandle> futureOf(ParticlePool original) {
      ParticlePool copy = new ParticlePool();
      copy.copyFrom(original);
      while (copy.size() < copy.capacity()) {
        copy.allocateOrThrow();
      }
      return IntStream.range(0, copy.size()).mapToObj(copy::handleAt).toList();
    }
  }
}
