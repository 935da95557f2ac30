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

/** A batch appears whole and all at once, and an aborted record never does. */
@JCStressTest
@State
@Outcome(id = "0, 0, 2", expect = ACCEPTABLE, desc = "Not published yet")
@Outcome(id = "1, 1, 0", expect = ACCEPTABLE, desc = "Both records, as written")
@Outcome(expect = FORBIDDEN, desc = "A record before it was written, half a batch, or a lost one")
public class PublishRace {
  private final RaceRing race = RaceRing.take();

  @Actor
  public void producer() {
    race.write(1, 8);
    race.ring.producer().abort();
    race.write(2, 24);
    race.write(3, 0);
    race.ring.producer().publish();
  }

  @Actor
  public void consumer(III_Result result) {
    result.r1 = race.read(2, 24);
    result.r2 = result.r1 == RaceRing.NOTHING ? RaceRing.NOTHING : race.read(3, 0);
  }

  @Arbiter
  public void left(III_Result result) {
    Metrics metrics = race.ring.metrics();
    result.r3 = (int) (metrics.totalAllocations() - metrics.totalFrees());
    race.recycle();
  }
}
