package dev.tenure.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.lifetime.Scope;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class FrameAllocatorModelTest {
  private record Pushed(int id, Scope scope, long used) {}

  @Property(seed = "1", tries = 60)
  void theCursorAndTheScopesFollowTheModel(
      @ForAll @IntRange(max = 3000) int capacity, @ForAll long seed) {
    Random random = new Random(seed);
    List<Pushed> all = new ArrayList<>();
    List<Pushed> open = new ArrayList<>();
    long used = 0;
    long peak = 0;
    try (var frame = new FrameAllocator(capacity)) {
      long base = frame.allocateOrThrow(0, 1).address();
      for (int step = 0; step < 300; step++) {
        int action = random.nextInt(100);
        if (action < 60) {
          long bytes = random.nextInt(200);
          long alignment = 1L << random.nextInt(9);
          long start = Math.ceilDiv(base + used, alignment) * alignment - base;
          MemorySegment segment = frame.allocate(bytes, alignment);
          assertThat(segment != null).isEqualTo(start + bytes <= capacity);
          if (segment != null) {
            assertThat(segment.address()).isEqualTo(base + start);
            assertThat(segment.byteSize()).isEqualTo(bytes);
            used = start + bytes;
          }
        } else if (action < 85 || all.isEmpty()) {
          all.add(new Pushed(step, frame.push(), used));
          open.add(all.getLast());
        } else if (action < 99) {
          // Any scope: the innermost, an outer one, or one that has ended.
          Pushed pushed = all.get(random.nextInt(all.size()));
          pushed.scope().close();
          if (open.contains(pushed)) {
            open.subList(open.indexOf(pushed), open.size()).clear();
            used = pushed.used();
          }
        } else {
          frame.reset();
          open.clear();
          used = 0;
        }
        peak = Math.max(peak, used);
        assertThat(new long[] {frame.used(), frame.remaining(), frame.peakUsed()})
            .containsExactly(used, capacity - used, peak);
      }
    }
  }
}
