package dev.tenure.samples.stress;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;

/** The producer wraps onto the very bytes that the consumer is reading. */
@JCStressTest
@State
@Outcome(id = "1, 0, 0", expect = ACCEPTABLE, desc = "Refused: the old record was not freed yet")
@Outcome(id = "1, 1, 1", expect = ACCEPTABLE, desc = "Written after the free, and read whole")
@Outcome(expect = FORBIDDEN, desc = "Overwritten before the free, or damaged by the wrap")
public class WrapRace {
  private final RaceRing race = RaceRing.take();

  public WrapRace() {
    race.write(1, 32);
    race.ring.producer().publish();
  }

  @Actor
  public void producer(III_Result result) {
    result.r2 = race.write(2, 32) ? 1 : 0;
    race.ring.producer().publish();
  }

  @Actor
  public void consumer(III_Result result) {
    result.r1 = race.read(1, 32);
    result.r3 = race.read(2, 32);
  }

  @Arbiter
  public void drain(III_Result result) {
    result.r3 += race.read(2, 32);
    race.recycle();
  }
}
