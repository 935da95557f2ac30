package dev.tenure.checks.summary;

import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.ir.Op;
import java.util.HashSet;
import java.util.Set;

/** The ways that runs of one body have taken from each test. */
final class Ways {
  /** Each turn of a loop asks its queries afresh, so turns are told apart. */
  private record Way(Op.Jump jump, boolean taken, boolean firstPass, int turn, boolean retest) {}

  private final Set<Way> taken = new HashSet<>();
  private boolean closed;
  private boolean refused;

  /** From now on, keeps every run to the ways taken so far. */
  void close() {
    closed = true;
  }

  /** Whether a run has wanted to go another way. */
  boolean hasRefused() {
    return refused;
  }

  /** The analysis that follows one run. */
  Analysis.OfJumps watch(State state) {
    return (jump, jumps) -> {
      Way way =
          new Way(jump, jumps, state.firstPass(), state.at.iteration, state.heap.isRetesting());
      if (!closed) {
        taken.add(way);
      }
      refused |= !taken.contains(way);
      return taken.contains(way);
    };
  }
}
