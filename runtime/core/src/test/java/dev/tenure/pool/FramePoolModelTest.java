package dev.tenure.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.lifetime.Scope;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class FramePoolModelTest {
  private static final int CAPACITY = 10;

  private record Pushed(Scope scope, int lentBefore) {}

  @Property(seed = "13", tries = 200)
  void noObjectIsLentTwiceWhicheverScopesClose(
      @ForAll @Size(min = 40, max = 150) List<@IntRange(max = 9_999) Integer> steps) {
    FramePool<Object> pool = new FramePool<>(CAPACITY, Object::new);
    List<Object> lent = new ArrayList<>();
    List<Pushed> open = new ArrayList<>();
    List<Pushed> everPushed = new ArrayList<>();
    int peak = 0;
    for (int step : steps) {
      int action = step % 29;
      if (action < 12) {
        Object object = pool.obtain();
        assertThat(object == null).isEqualTo(lent.size() == CAPACITY);
        if (object != null) {
          assertThat(object).isNotIn(lent);
          lent.add(object);
        }
      } else if (action < 23) {
        Pushed pushed = new Pushed(pool.push(), lent.size());
        open.add(pushed);
        everPushed.add(pushed);
      } else if (action == 23) {
        pool.reset();
        lent.clear();
        open.clear();
      } else if (!everPushed.isEmpty()) {
        Pushed pushed = everPushed.get(step / 29 % everPushed.size());
        pushed.scope().close();
        if (open.contains(pushed)) {
          open.subList(open.indexOf(pushed), open.size()).clear();
          lent.subList(pushed.lentBefore(), lent.size()).clear();
        }
      }
      peak = Math.max(peak, lent.size());
      assertThat(pool.used()).isEqualTo(lent.size());
      assertThat(pool.peakUsed()).isEqualTo(peak);
    }
  }
}
