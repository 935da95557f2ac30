package dev.tenure.samples.stress;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.tenure.memory.RingAllocator.Metrics;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;

/** Metrics from another thread are never a mixture of two moments. */
@JCStressTest
@State
@Outcome(id = "0, 0, 0", expect = ACCEPTABLE, desc = "Before both records")
@Outcome(id = "1, 8, 16", expect = ACCEPTABLE, desc = "Between them")
@Outcome(id = "2, 32, 48", expect = ACCEPTABLE, desc = "After both")
@Outcome(expect = FORBIDDEN, desc = "Torn")
public class MetricsRace {
  private final RaceRing race = RaceRing.take();
  private final Metrics before = race.ring.metrics();

  @Actor
  public void producer() {
    race.write(1, 8);
    race.ring.producer().publish();
    race.write(2, 24);
    race.ring.producer().publish();
  }

  @Actor
  public void observer(III_Result result) {
    Metrics now = race.ring.metrics();
    result.r1 = (int) (now.totalAllocations() - before.totalAllocations());
    result.r2 = (int) (now.totalBytesAllocated() - before.totalBytesAllocated());
    result.r3 = (int) now.currentUsed();
  }

  @Arbiter
  public void recycle() {
    race.recycle();
  }
}
