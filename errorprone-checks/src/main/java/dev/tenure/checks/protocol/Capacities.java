package dev.tenure.checks.protocol;

import dev.tenure.checks.amounts.Amount;
import dev.tenure.checks.amounts.Amounts;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Parts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows what a method takes from each lender and what it gives back. {@link Overflows} judges the
 * result.
 *
 * <p>The solver runs a loop's body a few times. A loop repeats a request if the request is made
 * again on a path that has made it before and has not reclaimed it. So one that is made only on the
 * first turn, only on the way out, or inside a frame of its own is not repeated.
 */
public final class Capacities implements Analysis {
  private static final int MAX_REQUESTS = 128;

  /**
   * Room that is still taken when the method returns.
   *
   * @param count the parameter by which the size is to be multiplied, if any
   * @param guard the paths on which it is taken
   */
  public record Leftover(Obj lender, @Nullable Obj count, Amount size, int guard, Site site) {}

  private final State state;
  private final Guards guards;
  private final Amounts amounts;
  private final Map<Obj, Long> capacities = new HashMap<>();
  private final List<Request> requests = new ArrayList<>();
  private int returning = Guards.NEVER;

  public Capacities(State state, Amounts amounts) {
    this.state = state;
    this.guards = state.guards;
    this.amounts = amounts;
  }

  @Override
  public void effect(Event event) {
    switch (event.verb()) {
      case CAPACITY -> {
        Long capacity = event.value(0).number();
        Obj lender = event.value(1).only();
        // A user's model may give a larger capacity than a built-in one.
        if (capacity != null && capacity >= 0 && lender != null) {
          capacities.put(lender, Math.max(capacity, capacities.getOrDefault(lender, 0L)));
        }
      }
      case TAKES -> take(event);
      case LENDS -> lend(event);
      default -> {}
    }
  }

  @Nullable Long capacityOf(Obj lender) {
    Long known = capacities.get(lender);
    FieldFacts field = lender.field();
    return known != null || field == null ? known : field.capacity();
  }

  private void take(Event event) {
    Obj lender = event.value(2).only();
    Long count = event.value(0).number();
    if (lender == null
        || (count != null && count <= 0)
        || state.runsLater()
        || !(lender.has(Trait.STACK) || lender.path() != null || capacityOf(lender) != null)) {
      return;
    }
    for (Request earlier : requests) {
      if (earlier.lender.equals(lender)
          && earlier.site().isAt(event.site())
          && earlier.event.effect().equals(event.effect())
          && takeAgain(earlier, event.guard())) {
        return;
      }
    }
    if (requests.size() < MAX_REQUESTS) {
      Request request = new Request(lender, event, state.tick(), amounts);
      if (capacityOf(lender) != null) {
        findBeneath(request);
      }
      requests.add(request);
    }
  }

  private void findBeneath(Request request) {
    for (Request earlier : requests) {
      if (earlier.lender.equals(request.lender)
          && guards.implies(request.guard, earlier.reached)
          && !guards.meet(request.guard, earlier.reclaimed)) {
        request.beneath.add(earlier);
      }
    }
  }

  /** Gives false if no loop has come round since, as when a lambda is called twice. */
  private boolean takeAgain(Request request, int guard) {
    Loop loop = state.loop();
    while (loop != null && loop.started() > request.time) {
      loop = loop.outer();
    }
    if (loop == null || state.firstPass()) {
      return false;
    }
    if (guards.meet(guard, request.guard)
        && !guards.meet(guard, request.reclaimed)
        && !Request.includes(request.repeatedBy, loop)) {
      request.repeatedBy.add(loop);
    }
    request.time = state.tick();
    request.guard = guard;
    request.reclaimed = Guards.NEVER;
    return true;
  }

  private void lend(Event event) {
    for (int i = requests.size() - 1; i >= 0; i--) {
      Request request = requests.get(i);
      if (request.loan != null || !request.site().tree().equals(event.site().tree())) {
        return;
      }
      request.loan = event.value(1).only();
    }
  }

  @Override
  public void reclaim(Reclaim reclaim) {
    for (Request request : requests) {
      if (request.lender.equals(reclaim.lender()) && request.time >= reclaim.since()) {
        request.reclaimed = guards.or(request.reclaimed, reclaim.guard());
      }
    }
  }

  @Override
  public void assign(int register, Value value) {
    Loop loop = state.loop();
    if (loop != null && register < loop.firstRegister() && !requests.isEmpty()) {
      for (Parts.Part part : Parts.of(guards, value, Guards.ALWAYS, Parts.Depth.CONTENTS)) {
        for (Request request : requests) {
          request.isKept |= part.obj().equals(request.loan);
        }
      }
    }
  }

  @Override
  public void repeat(Loop loop) {
    if (!state.firstPass()) {
      return;
    }
    for (Request request : requests) {
      if (request.firstTime > loop.started()
          && state.here() != Guards.NEVER
          && guards.implies(state.here(), request.reached)
          && !stopsWhenFull(request)) {
        request.onEveryTurnOf.add(loop);
        request.reached = guards.or(request.reached, loop.entering());
      }
    }
  }

  /** Code that tests an allocation expects it to fail. A stack throws instead. */
  private boolean stopsWhenFull(Request request) {
    return !request.isOnStack()
        && request.loan != null
        && state.predicates.isExamined(request.loan);
  }

  /** Whether the caller will hear of a request, and can judge it by its own arguments. */
  boolean isLeftToCaller(Request request) {
    return request.lender.path() != null
        && guards.meet(request.reached, returning)
        && !guards.meet(request.reclaimed, returning);
  }

  @Override
  public void finish(Outcome outcome) {
    returning = outcome.normal();
    if (!requests.isEmpty()) {
      new Overflows(state, this, amounts, requests).report();
    }
  }

  /**
   * What the finished method leaves taken from its caller's lenders, and has not been blamed for.
   */
  public List<Leftover> leftovers() {
    List<Leftover> leftovers = new ArrayList<>();
    for (Request request : requests) {
      if (!request.isReported && isLeftToCaller(request)) {
        Obj count = request.parameter();
        Amount times = request.timesWithin(null);
        boolean byParameter = count != null && times.unknowns() + request.unit().unknowns() == 0;
        Amount size = times.times(byParameter ? request.unit() : request.size());
        int guard = guards.and(request.reached, returning);
        leftovers.add(
            new Leftover(request.lender, byParameter ? count : null, size, guard, request.site()));
      }
    }
    return leftovers;
  }
}
