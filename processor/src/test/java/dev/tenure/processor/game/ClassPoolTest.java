package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.Pool;
import dev.tenure.handle.StaleHandleException;
import dev.tenure.pool.Pooled;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassPoolTest {
  abstract static class Actor implements Pool.Poolable {
    int health;

    @Override
    public void reset() {
      health = 0;
    }
  }

  @Pooled
  static final class Orc extends Actor {}

  @Pooled
  static final class Note {
    String text = "new";

    void reset() {
      text = "reset";
    }
  }

  @Pooled(capacity = 2)
  static final class Fragile {
    static boolean breaks;

    Fragile() {
      if (breaks) {
        throw new IllegalStateException("broken");
      }
    }
  }

  private final ShipPool ships = new ShipPool();

  @Test
  void aFreedInstanceIsResetOnceAndRecycledUnderANewHandle() {
    ShipHandle first = ships.allocate();
    Ship ship = ships.get(first);
    assertThat(ships.free(first)).isTrue();
    assertThat(ships.free(first)).isFalse();
    assertThat(ships.handleOf(ship)).isSameAs(ShipHandle.NULL);

    ShipHandle second = ships.allocate();
    assertThat(ships.get(second)).isSameAs(ship).isSameAs(ships.at(0));
    assertThat(ship.resets).isEqualTo(1);
    assertThat(ships.find(first)).isNull();
    assertThatThrownBy(() -> ships.get(first)).isInstanceOf(StaleHandleException.class);
  }

  @Test
  void handleOfGoesByIdentity() {
    ShipPool many = new ShipPool(500);
    List<ShipHandle> handles = Stream.generate(many::allocate).limit(500).toList();
    assertThat(handles.stream().map(many::get).map(many::handleOf)).isEqualTo(handles);
    assertThat(many.handleOf(new Ship()).isNull()).isTrue();
    assertThat(many.handleOf(null).isNull()).isTrue();
    assertThat(many.allocate()).isSameAs(ShipHandle.NULL);
  }

  @Test
  void everyWayToFreeResets() {
    List<Ship> all = Stream.generate(ships::allocate).limit(3).map(ships::get).toList();
    ships.freeLater(ships.handleOf(all.get(0)));
    ships.flushFrees();
    ships.removeIf(ship -> ships.handleOf(ship).index() == 1);
    ships.clear();
    assertThat(all).extracting(ship -> ship.resets).containsExactly(1, 1, 1);
  }

  @Test
  void instancesMayFreeEachOtherWhenTheyAreReset() {
    ShipHandle left = ships.allocate();
    ShipHandle right = ships.allocate();
    ships.get(left).onReset = () -> ships.free(right);
    ships.get(right).onReset = () -> ships.free(left);
    ships.free(left);
    assertThat(ships.isEmpty()).isTrue();
  }

  @Test
  void aLoopMayFreeOnlyItsCurrentInstance() {
    ShipHandle first = ships.allocate();
    ships.allocateOrThrow();
    assertThatThrownBy(() -> ships.forEach(ship -> ships.free(first)))
        .isInstanceOf(ConcurrentModificationException.class);
    ships.allocateOrThrow();
    ships.forEach(ship -> ships.free(ships.handleOf(ship)));
    assertThat(ships.isEmpty()).isTrue();
  }

  @Test
  void anInheritedLibGdxPoolableIsReset() {
    ClassPoolTestOrcPool orcs = new ClassPoolTestOrcPool();
    Orc orc = orcs.get(orcs.allocate());
    orc.health = 9;
    orcs.free(orcs.handleOf(orc));
    assertThat(orc.health).isZero();
    assertThat(orcs.capacity()).isEqualTo(1024);
  }

  @Test
  void aClassWithNeitherInterfaceIsLeftAloneUntilSlotsAreRestored() {
    ClassPoolTestNotePool notes = new ClassPoolTestNotePool(1);
    notes.get(notes.allocate()).text = "old";
    notes.clear();
    ClassPoolTestNoteHandle handle = notes.allocate();
    assertThatIllegalArgumentException().isThrownBy(() -> notes.restoreSlots(new long[0]));
    assertThat(notes.get(handle).text).isEqualTo("old");
    notes.restoreSlots(notes.saveSlots());
    assertThat(notes.get(handle).text).isEqualTo("new");
  }

  @Test
  void aConstructorThatThrowsLeavesThePoolAsItWas() {
    ClassPoolTestFragilePool pool = new ClassPoolTestFragilePool();
    long[] empty = pool.saveSlots();
    ClassPoolTestFragileHandle handle = pool.allocate();
    Fragile instance = pool.get(handle);
    Fragile.breaks = true;
    try {
      assertThatThrownBy(() -> pool.restoreSlots(empty)).hasMessage("broken");
      assertThatThrownBy(() -> pool.ensureCapacity(3)).hasMessage("broken");
    } finally {
      Fragile.breaks = false;
    }
    assertThat(pool.get(handle)).isSameAs(instance);
    assertThat(pool.capacity()).isEqualTo(2);
  }

  @Test
  void aResetThatThrowsDoesNotStopARestore() {
    ShipHandle saved = ships.allocate();
    long[] slots = ships.saveSlots();
    List<Ship> old = List.of(ships.get(saved), ships.get(ships.allocate()));
    old.get(1).onReset =
        () -> {
          throw new IllegalStateException("stuck");
        };
    assertThatThrownBy(() -> ships.restoreSlots(slots)).hasMessage("stuck");
    assertThat(old).extracting(ship -> ship.resets).containsExactly(1, 1);
    assertThat(ships.saveSlots()).isEqualTo(slots);
    assertThat(ships.get(saved).resets).isZero();
  }

  @Test
  void swapAndAllocateAtKeepInstancesWithTheirHandles() {
    ShipPool other = new ShipPool(9);
    ShipHandle handle = other.allocateAt(new ShipHandle(0x5_0000_0008L));
    Ship ship = other.get(handle);
    ships.swap(other);
    assertThat(ships.get(handle)).isSameAs(ship);
    assertThat(ships.handleOf(ship)).isEqualTo(handle);
    assertThat(other.handleOf(ship).isNull()).isTrue();
  }
}
