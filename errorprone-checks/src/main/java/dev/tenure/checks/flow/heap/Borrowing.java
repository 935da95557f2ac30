package dev.tenure.checks.flow.heap;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.conditions.Predicates;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
import dev.tenure.checks.ir.Site;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records which objects are loans, and which share the memory of others. */
public final class Borrowing {
  private final Values values;
  private final Guards guards;
  private final Cursor at;
  private final Predicates predicates;
  private final Set<Obj> residents = new LinkedHashSet<>();

  public Borrowing(Values values, Predicates predicates) {
    this.values = values;
    this.guards = values.guards;
    this.at = values.at;
    this.predicates = predicates;
  }

  /** The instances that the method has fetched from pools, where they stay when it ends. */
  public Set<Obj> residents() {
    return residents;
  }

  public void lend(Obj loan, Value lender, int guard, @Nullable Site site) {
    for (Value.Alt alt : lender.alts()) {
      if (!values.isNull(alt.obj())
          && guards.limits.allow(loan.loans().length < Value.MAX_ALTS, Limit.LOANS)) {
        int paths = guards.and(guard, alt.guard());
        loan.addLoan(new Obj.Loan(paths, alt.obj(), at.tick(), site));
        if (loan.owner() == Obj.Owner.NONE
            && alt.obj().has(Trait.LENDS_ELEMENTS)
            && !alt.obj().has(Trait.RECURRING)) {
          residents.add(loan);
        }
        // A lender that is carved out of a loan lends that loan's memory.
        for (Value.Alt region : alt.obj().views()) {
          share(loan, guards.and(paths, region.guard()), region.obj());
        }
        if (!alt.obj().has(Trait.LENDER)
            && alt.obj().owner() != Obj.Owner.STATIC
            && alt.obj().loans().length > 0) {
          share(loan, paths, alt.obj());
        }
      }
    }
    predicates.exists(loan);
  }

  /** Makes an object share the memory of a value. Chains are flattened, so they stay short. */
  public void view(Obj view, Value source, int guard) {
    for (Value.Alt alt : source.alts()) {
      Obj whole = alt.obj();
      int paths = guards.and(guard, alt.guard());
      if (whole.has(Trait.VALUE) || whole.equals(view)) {
        continue;
      }
      for (Value.Alt deeper : whole.views()) {
        share(view, guards.and(paths, deeper.guard()), deeper.obj());
      }
      boolean ownsSomething =
          whole.loans().length > 0
              || whole.candidates().length > 0
              || whole.cells().length > 0
              || whole.owner() != Obj.Owner.NONE;
      if (ownsSomething || (whole.views().length == 0 && !whole.has(Trait.INTEGER))) {
        share(view, paths, whole);
      }
    }
  }

  private void share(Obj view, int guard, Obj whole) {
    for (int i = 0; i < view.views().length; i++) {
      if (view.views()[i].obj().equals(whole)) {
        view.views()[i] = new Value.Alt(guards.or(guard, view.views()[i].guard()), whole);
        return;
      }
    }
    if (guard != Guards.NEVER
        && guards.limits.allow(view.views().length < Value.MAX_ALTS, Limit.LOANS)) {
      view.addView(new Value.Alt(guard, whole));
    }
  }
}
