package dev.tenure.handle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Logger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** Holds both allocators against a map of live slots and a stack of free ones. */
class HandleModelTest {
  private static final Logger LOGGER = Logger.getLogger(HandleAllocator.class.getName());

  @BeforeContainer
  static void dropWarnings() {
    LOGGER.setFilter(record -> false);
  }

  @AfterContainer
  static void restoreWarnings() {
    LOGGER.setFilter(null);
  }

  private static final class Model {
    final TreeMap<Integer, VersionedHandle> live = new TreeMap<>();
    final Map<Integer, Integer> issues = new HashMap<>();
    final Deque<Integer> free = new ArrayDeque<>();
    final List<VersionedHandle> everIssued = new ArrayList<>(List.of(VersionedHandle.NULL));
    int extent;

    VersionedHandle allocate() {
      return claim(free.isEmpty() ? extent : free.getFirst());
    }

    VersionedHandle claim(int index) {
      for (int gap = index - 1; gap >= extent; gap--) {
        free.push(gap);
      }
      extent = Math.max(extent, index + 1);
      free.remove(index);
      VersionedHandle handle =
          VersionedHandle.of(index, 2 * issues.merge(index, 1, Integer::sum) - 1);
      live.put(index, handle);
      everIssued.add(handle);
      return handle;
    }

    boolean free(VersionedHandle handle) {
      boolean freed = live.remove(handle.index(), handle);
      if (freed) {
        free.push(handle.index());
      }
      return freed;
    }

    VersionedHandle any(int choice) {
      return everIssued.get(everIssued.size() - 1 - choice % Math.min(everIssued.size(), 8));
    }
  }

  @Property(seed = "11", tries = 200)
  void aHandleAllocatorAgreesWithTheModel(
      @ForAll @Size(min = 40, max = 120) List<@IntRange(max = 9_999) Integer> steps) {
    int capacity = 6;
    HandleAllocator allocator = new HandleAllocator(capacity);
    Model model = new Model();
    for (int step : steps) {
      switch (step % 7) {
        case 0, 1, 2 ->
            assertThat(allocator.allocate())
                .isEqualTo(model.live.size() == capacity ? VersionedHandle.NULL : model.allocate());
        case 3 -> {
          long[] saved = allocator.saveSlots();
          allocator = new HandleAllocator(capacity);
          allocator.restoreSlots(saved);
        }
        default -> {
          VersionedHandle handle = model.any(step / 7);
          assertThat(allocator.free(handle)).isEqualTo(model.free(handle));
        }
      }
      assertThat(allocator.activeCount()).isEqualTo(model.live.size());
      assertThat(model.everIssued.stream().filter(allocator::isValid))
          .containsExactlyInAnyOrderElementsOf(model.live.values());
    }
  }

  @Property(seed = "12", tries = 200)
  void aSlotAllocatorAgreesWithTheModel(
      @ForAll @Size(min = 40, max = 120) List<@IntRange(max = 9_999) Integer> steps) {
    SlotAllocator allocator = new SlotAllocator();
    Model model = new Model();
    model.extent = 1;
    for (int step : steps) {
      int choice = step / 13;
      switch (step % 13) {
        case 0, 1, 2 -> assertThat(allocator.allocate()).isEqualTo(model.allocate());
        case 3, 4, 5 -> {
          int index = choice % (model.extent + 12);
          assertThat(allocator.allocateAt(index))
              .isEqualTo(
                  index == 0 || model.live.containsKey(index)
                      ? VersionedHandle.NULL
                      : model.claim(index));
        }
        case 6 -> {
          long[] saved = allocator.saveSlots();
          allocator = new SlotAllocator();
          allocator.restoreSlots(saved);
        }
        case 7 -> clear(allocator, model);
        default -> free(allocator, model, model.any(choice));
      }
      assertAgrees(allocator, model);
    }
  }

  private static void clear(SlotAllocator allocator, Model model) {
    allocator.clear();
    model.live.clear();
    model.free.clear();
    for (int index = 1; index < model.extent; index++) {
      model.free.addLast(index);
    }
  }

  private static void free(SlotAllocator allocator, Model model, VersionedHandle handle) {
    if (model.free(handle)) {
      allocator.free(handle);
    } else {
      assertThatThrownBy(() -> allocator.free(handle)).isInstanceOf(StaleHandleException.class);
    }
  }

  private static void assertAgrees(SlotAllocator allocator, Model model) {
    List<VersionedHandle> visited = new ArrayList<>();
    allocator.forEach(index -> visited.add(allocator.handleAt(index)));
    assertThat(visited).isEqualTo(List.copyOf(model.live.values())).hasSize(allocator.size());
    assertThat(model.everIssued.stream().filter(allocator::has))
        .containsExactlyInAnyOrderElementsOf(visited);
    assertThat(allocator.extent()).isEqualTo(model.extent);
    assertThat(allocator.recyclesNext()).isEqualTo(!model.free.isEmpty());
  }
}
