package dev.tenure.checks.protocol;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Task;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds single-threaded lenders that several threads use. */
public final class Sharing implements Analysis {
  private final State state;
  private final Map<Obj, Task> users = new HashMap<>();
  private final Set<Obj> blamed = new HashSet<>();

  public Sharing(State state) {
    this.state = state;
  }

  /** The lender that an event changes, if any. Looking an element up in a pool only reads. */
  public static @Nullable Value lenderOf(Event event) {
    return switch (event.verb()) {
      case LENDS -> {
        Obj lender = event.value(0).only();
        yield lender != null && lender.has(Trait.LENDS_ELEMENTS) ? null : event.value(0);
      }
      case RECLAIMS, PUSHES, POPS -> event.value(0);
      case RETIRES -> event.value(1);
      case TAKES -> event.value(2);
      default -> null;
    };
  }

  boolean isBlamed(Obj lender) {
    return blamed.contains(lender);
  }

  @Override
  public void effect(Event event) {
    Task task = state.at.task;
    if (event.verb() == Verb.AWAITS || (event.verb() == Verb.FORKS && task == null)) {
      users.values().removeIf(user -> event.verb() == Verb.AWAITS || !user.later());
    }
    Value value = task == null || state.at.locked ? null : lenderOf(event);
    Obj lender = value == null ? null : value.only();
    if (task == null
        || lender == null
        || !lender.has(Trait.SINGLE_THREADED)
        || lender.born > task.started()) {
      return;
    }
    Task other = users.putIfAbsent(lender, task);
    boolean second =
        other != null
            && other.started() != task.started()
            && state.guards.meet(other.guard(), task.guard());
    if ((task.parallel() || second) && blamed.add(lender)) {
      Problem problem = task.parallel() ? Problem.USED_IN_PARALLEL : Problem.USED_BY_TWO_TASKS;
      Site first = other == null || task.parallel() ? task.site() : other.site();
      state.report(new Fault(problem, event.site(), lender.name(), "", first, null));
    }
  }
}
