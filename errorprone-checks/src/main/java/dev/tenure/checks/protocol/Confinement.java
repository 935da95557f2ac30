package dev.tenure.checks.protocol;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjSet;
import dev.tenure.checks.flow.values.Task;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Parts;
import dev.tenure.checks.loans.Tasks;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a confined lender, or a loan of one, that is used on another thread than made it. */
public final class Confinement implements Analysis.OfUses {
  private record Breach(Task task, Fault fault) {}

  private final State state;
  private final Tasks tasks;
  private final Sharing sharing;
  private final Map<Obj, Breach> breaches = new LinkedHashMap<>(0);

  /** The views that were made from a bare address, which any thread may follow. */
  private final ObjSet unconfined = new ObjSet();

  public Confinement(State state, Tasks tasks, Sharing sharing) {
    this.state = state;
    this.tasks = tasks;
    this.sharing = sharing;
  }

  @Override
  public void effect(Event event) {
    if (event.verb() == Verb.VIEWS) {
      Obj source = event.value(0).only();
      Obj view = event.value(1).only();
      if (source != null && view != null && isUnconfined(source)) {
        unconfined.add(view);
      }
    }
  }

  private boolean isUnconfined(Obj obj) {
    return obj.has(Trait.INTEGER) || unconfined.contains(obj);
  }

  @Override
  public void use(Use use) {
    Task task = state.at.task;
    if (task == null || task.queued() || use.need() == Need.PRESENT) {
      return;
    }
    for (Value.Alt alt : use.value().alts()) {
      if (isUnconfined(alt.obj())) {
        continue;
      }
      int guard = state.guards.and(use.guard(), alt.guard());
      for (Parts.Part part :
          Parts.of(state.guards, Value.of(alt.obj()), guard, Parts.Depth.ITSELF)) {
        check(part.obj(), null, task, use);
        for (Obj.Loan loan : part.obj().loans()) {
          if (state.guards.meet(part.guard(), loan.guard())) {
            check(loan.lender(), loan.site(), task, use);
          }
        }
      }
    }
  }

  private void check(Obj lender, @Nullable Site lent, Task task, Use use) {
    if (lender.has(Trait.CONFINED) && lender.born < task.started()) {
      Fault fault =
          new Fault(
              Problem.USED_ON_ANOTHER_THREAD, use.site(), lender.name(), "", lent, task.site());
      breaches.putIfAbsent(lender, new Breach(task, fault));
    }
  }

  /** A task that outlives the loan, or a lender that several share, has had its finding. */
  @Override
  public void finish(Outcome outcome) {
    for (Map.Entry<Obj, Breach> breach : breaches.entrySet()) {
      if (!sharing.isBlamed(breach.getKey()) && !isReported(breach.getValue().task())) {
        state.report(breach.getValue().fault());
      }
    }
  }

  private boolean isReported(Task task) {
    for (Tasks.Pending pending : tasks.all()) {
      if (pending.isReported() && pending.start.site().isAt(task.site())) {
        return true;
      }
    }
    return false;
  }
}
