package dev.tenure.checks.loans;

import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The code that a method hands to other threads, and whether it waits for it. */
public final class Tasks implements Analysis {
  /** One task, on the paths where it has not been waited for. */
  public static final class Pending {
    public final Event start;
    private final int guard;
    boolean reported;
    private int awaitedAt = Integer.MAX_VALUE;

    private Pending(Event start) {
      this.start = start;
      this.guard = start.guard();
    }

    /** Whether it has had its finding, so that callers need none. */
    public boolean isReported() {
      return reported;
    }

    public boolean isAwaited() {
      return awaitedAt != Integer.MAX_VALUE;
    }

    /** When the method first waited for it. */
    public int awaitedAt() {
      return awaitedAt;
    }

    public int guard() {
      return guard;
    }
  }

  /**
   * A wait for another thread.
   *
   * @param tasks the paths of the method's own tasks that it is for; none if it is for other code
   */
  private record Wait(int time, int guard, int tasks) {}

  private final State state;
  private final List<Wait> waits = new ArrayList<>(0);
  private final List<Pending> all = new ArrayList<>();
  private final List<Pending> running = new ArrayList<>();

  public Tasks(State state) {
    this.state = state;
  }

  public List<Pending> all() {
    return all;
  }

  @Override
  public void effect(Event event) {
    if (event.verb() == Verb.DEFERS) {
      Pending task = new Pending(event);
      all.add(task);
      running.add(task);
    } else if (event.verb() == Verb.AWAITS && !state.runsLater()) {
      await(event);
    }
  }

  /** Waiting on one task's future excuses that task; any other wait is taken to be for all. */
  private void await(Event event) {
    Obj future = event.value(0).only();
    boolean specific = false;
    int awaited = Guards.NEVER;
    for (Pending task : running) {
      specific |=
          future != null && future.holder() == null && future.equals(task.start.value(1).only());
    }
    for (Pending task : running) {
      boolean meant =
          !specific || state.loop() != null || Objects.equals(future, task.start.value(1).only());
      if (meant && state.guards.meet(task.guard, event.guard())) {
        task.awaitedAt = state.tick();
        awaited = state.guards.or(awaited, task.guard);
      }
    }
    running.removeIf(Pending::isAwaited);
    waits.add(new Wait(state.tick(), event.guard(), state.guards.minus(awaited, state.here())));
  }

  /** Whether the method has waited, since a store, for a thread that may have undone it. */
  boolean mayHaveDropped(Cell.Entry entry) {
    Guards guards = state.guards;
    for (Wait wait : waits) {
      if (wait.time() > entry.time
          && guards.meet(wait.guard(), entry.guard())
          && (wait.tasks() == Guards.NEVER
              || !guards.implies(guards.and(wait.tasks(), entry.storedOn), entry.guard()))) {
        return true;
      }
    }
    return false;
  }
}
