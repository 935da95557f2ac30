package dev.tenure.checks.protocol;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.loans.Parts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds constant sizes beyond a known capacity, and stacks that grow with every iteration. */
public final class Capacities implements Analysis {
  /** A loop that runs more often than this is not small. */
  private static final int SMALL_COUNT = 256;

  private static final int MAX_TRACKED = 128;

  /** Memory that has been taken and not reclaimed; its size is -1 if unknown. */
  private static final class Taking {
    final Obj lender;
    final Event event;
    final int time;
    long size;
    @Nullable Obj loan;
    boolean kept;

    Taking(Obj lender, Event event, int time, long size) {
      this.lender = lender;
      this.event = event;
      this.time = time;
      this.size = size;
    }
  }

  private final State state;
  private final Guards guards;
  private final Map<Obj, Long> capacities = new HashMap<>();
  private final List<Taking> takings = new ArrayList<>();
  private final Set<Obj> blamed = new HashSet<>();

  public Capacities(State state) {
    this.state = state;
    this.guards = state.guards;
  }

  @Override
  public void effect(Event event) {
    switch (event.verb()) {
      case CAPACITY -> {
        Long capacity = event.value(0).number();
        Obj lender = event.value(1).only();
        if (capacity != null && capacity >= 0 && lender != null) {
          capacities.put(lender, capacity);
        }
      }
      case TAKES -> take(event);
      case LENDS -> lend(event);
      default -> {}
    }
  }

  private @Nullable Long capacityOf(Obj lender) {
    Long known = capacities.get(lender);
    Obj holder = lender.holder();
    for (Cell cell : known != null || holder == null ? new Cell[0] : holder.cells()) {
      if (lender.equals(cell.initial()) && cell.field() != null) {
        return cell.field().capacity();
      }
    }
    return known;
  }

  private void take(Event event) {
    Long count = event.value(0).number();
    Long unit = event.value(1).number();
    Obj lender = event.value(2).only();
    if (count == null
        || unit == null
        || lender == null
        || count <= 0
        || unit <= 0
        || !state.firstPass()) {
      return;
    }
    Taking taking = new Taking(lender, event, state.tick(), times(count, unit));
    if (takings.size() < MAX_TRACKED && (lender.has(Trait.STACK) || capacityOf(lender) != null)) {
      takings.add(taking);
      checkTotal(taking, event.guard());
    }
  }

  private static long times(long a, long b) {
    return a > Long.MAX_VALUE / b ? Long.MAX_VALUE : a * b;
  }

  private void checkTotal(Taking last, int guard) {
    Long capacity = capacityOf(last.lender);
    long total = 0;
    for (Taking taking : takings) {
      if (taking.lender.equals(last.lender)
          && taking.size > 0
          && guards.implies(guard, taking.event.guard())) {
        total += Math.min(taking.size, Long.MAX_VALUE - total);
      }
    }
    if (capacity != null && total > capacity && blamed.add(last.lender)) {
      String sizes = total + " of its " + capacity;
      state.report(
          new Fault(
              Problem.OVER_CAPACITY, last.event.site(), last.lender.name(), sizes, null, null));
    }
  }

  private void lend(Event event) {
    Obj lender = event.value(0).only();
    if (lender == null || !lender.has(Trait.STACK) || state.loop() == null || !state.firstPass()) {
      return;
    }
    Taking last = takings.isEmpty() ? null : takings.get(takings.size() - 1);
    if (last == null
        || last.loan != null
        || !last.event.site().tree().equals(event.site().tree())) {
      last = new Taking(lender, event, state.tick(), -1);
      takings.add(last);
    }
    last.loan = event.value(1).only();
  }

  @Override
  public void reclaim(Reclaim reclaim) {
    if (!takings.isEmpty()) {
      takings.removeIf(
          taking -> taking.lender.equals(reclaim.lender()) && taking.time >= reclaim.since());
    }
  }

  @Override
  public void assign(int register, Value value) {
    Loop loop = state.loop();
    if (loop != null && register < loop.firstRegister() && !takings.isEmpty()) {
      keep(value);
    }
  }

  private void keep(Value value) {
    for (Parts.Part part : Parts.of(guards, value, Guards.ALWAYS, Parts.Depth.CONTENTS)) {
      for (Taking taking : takings) {
        taking.kept |= part.obj().equals(taking.loan);
      }
    }
  }

  @Override
  public void repeat(Loop loop) {
    for (Taking taking : state.firstPass() ? List.copyOf(takings) : List.<Taking>of()) {
      boolean lenderOutlives = taking.lender.born < loop.started();
      if (taking.time > loop.started()
          && lenderOutlives
          && guards.meet(taking.event.guard(), state.here())) {
        repeated(taking, loop);
      }
    }
  }

  private void repeated(Taking taking, Loop loop) {
    if (loop.count() > 0 && taking.size > 0) {
      // Only what every iteration takes can be multiplied, and a loop that stops when full is fine.
      if (guards.implies(state.here(), taking.event.guard())
          && !(taking.loan != null && state.predicates.isExamined(taking.loan))) {
        taking.size = times(taking.size, loop.count());
        checkTotal(taking, state.here());
      }
    } else if (taking.loan != null
        && (loop.count() < 0 || loop.count() > SMALL_COUNT)
        && !taking.kept
        && !state.heap.isStored(taking.loan)
        && blamed.add(taking.lender)) {
      state.report(
          new Fault(
              Problem.GROWS_IN_LOOP,
              taking.event.site(),
              taking.lender.name(),
              "",
              loop.site(),
              null));
    }
  }
}
