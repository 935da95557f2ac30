package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.ir.Body;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * What a method's body reads and writes, with the bodies that it calls.
 *
 * @param writes each field, with the one constant that it is given or else {@link #ANY_VALUE}
 * @param varies whether it asks something, such as a random number, that has a new answer each time
 * @param small whether its own body is short and has no loop, so that it can be run in place
 */
public record Footprint(
    Body body,
    Set<FieldFacts> reads,
    IdentityHashMap<FieldFacts, Object> writes,
    boolean varies,
    boolean small) {
  static final Object ANY_VALUE = new Object();

  /** Whether a second call gives the same answer as the first. */
  boolean isQuery() {
    return !varies && Collections.disjoint(reads, writes.keySet());
  }

  /** Whether it keeps a count of some kind, as code that counts references does. */
  public boolean keepsCount() {
    for (FieldFacts field : writes.keySet()) {
      if (field.type().has(Trait.INTEGER)) {
        return true;
      }
    }
    return varies;
  }
}
