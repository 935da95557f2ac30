package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.ir.Site;
import org.jspecify.annotations.Nullable;

/** Records which objects are loans, and which share the memory of others. */
final class Borrowing {
  private final State state;

  Borrowing(State state) {
    this.state = state;
  }

  void lend(Obj loan, Value lender, int guard, @Nullable Site site) {
    for (Value.Alt alt : lender.alts()) {
      if (!state.isNull(alt.obj()) && loan.loans.length < Value.MAX_ALTS) {
        int paths = state.guards.and(guard, alt.guard());
        loan.loans = Obj.with(loan.loans, new Obj.Loan(paths, alt.obj(), state.tick(), site));
        if (loan.owner == Obj.Owner.NONE
            && alt.obj().has(Trait.LENDS_ELEMENTS)
            && !alt.obj().has(Trait.RECURRING)) {
          state.residents.add(loan);
        }
        // A lender that is carved out of a loan lends that loan's memory.
        for (Value.Alt region : alt.obj().views) {
          share(loan, state.guards.and(paths, region.guard()), region.obj());
        }
        if (!alt.obj().has(Trait.LENDER)
            && alt.obj().owner != Obj.Owner.STATIC
            && alt.obj().loans.length > 0) {
          share(loan, paths, alt.obj());
        }
      }
    }
    Heap.exists(loan);
  }

  /** Makes an object share the memory of a value. Chains are flattened, so they stay short. */
  void view(Obj view, Value source, int guard) {
    for (Value.Alt alt : source.alts()) {
      Obj whole = alt.obj();
      int paths = state.guards.and(guard, alt.guard());
      if (whole.has(Trait.VALUE) || whole.equals(view)) {
        continue;
      }
      for (Value.Alt deeper : whole.views) {
        share(view, state.guards.and(paths, deeper.guard()), deeper.obj());
      }
      boolean ownsSomething =
          whole.loans.length > 0
              || whole.candidates.length > 0
              || whole.cells.length > 0
              || whole.owner != Obj.Owner.NONE;
      if (ownsSomething || (whole.views.length == 0 && !whole.has(Trait.INTEGER))) {
        share(view, paths, whole);
      }
    }
  }

  private void share(Obj view, int guard, Obj whole) {
    for (int i = 0; i < view.views.length; i++) {
      if (view.views[i].obj().equals(whole)) {
        view.views[i] = new Value.Alt(state.guards.or(guard, view.views[i].guard()), whole);
        return;
      }
    }
    if (guard != Guards.NEVER && view.views.length < Value.MAX_ALTS) {
      view.views = Obj.with(view.views, new Value.Alt(guard, whole));
    }
  }
}
