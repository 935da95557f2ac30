package dev.tenure.checks.protocol;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Frames;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Obj;
import java.util.HashSet;
import java.util.Set;

/** Finds a {@link Trait#NESTED} lender that is released while a newer one is surely still open. */
public final class Nesting implements Analysis {
  private final State state;
  private final Set<Obj> blamed = new HashSet<>();

  public Nesting(State state) {
    this.state = state;
  }

  @Override
  public void reclaim(Reclaim reclaim) {
    Obj older = reclaim.lender();
    if (!older.has(Trait.NESTED) || reclaim.event().verb() != Verb.POPS || state.runsLater()) {
      return;
    }
    for (Frames.Frame newer : state.frames.all()) {
      if (newer.time > reclaim.since()
          && newer.lender.has(Trait.NESTED)
          && newer.lender.type().equals(older.type())
          && !newer.lender.equals(older)
          && isOwn(older)
          && isOwn(newer.lender)
          && state.guards.implies(reclaim.guard(), newer.open())
          && blamed.add(older)) {
        state.report(
            new Fault(
                Problem.OUT_OF_ORDER,
                reclaim.event().site(),
                older.name(),
                newer.lender.name(),
                newer.site,
                null));
      }
    }
  }

  /** One that has been stored may be released under another name. */
  private boolean isOwn(Obj lender) {
    return lender.holder() == null && !state.heap.isStored(lender);
  }
}
