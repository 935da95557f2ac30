package dev.tenure.checks.loans;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Finds a loop that frees some elements of a field's collection and removes none, so that the next
 * walk over it meets them again. A loop that frees them all is taken for a clean-up.
 */
public final class Leftovers implements Analysis {
  private record Freed(Obj element, Obj collection, Event event) {}

  private final State state;
  private final List<Freed> inThisIteration = new ArrayList<>(0);
  private final List<Freed> picked = new ArrayList<>(0);

  public Leftovers(State state) {
    this.state = state;
  }

  @Override
  public void effect(Event event) {
    if (event.verb() != Verb.FREES
        || state.loop() == null
        || !state.firstPass()
        || !event.certain()
        || Ledger.isWholesale(event)) {
      return;
    }
    Obj element = event.value(0).only();
    Obj collection = element == null || element.field() != null ? null : element.holder();
    if (element != null
        && collection != null
        && isCollectionInAField(collection)
        && !isKeptByLender(collection)) {
      inThisIteration.add(new Freed(element, collection, event));
    }
  }

  private static boolean isCollectionInAField(Obj obj) {
    FieldFacts field = obj.field();
    return field != null
        && !field.name().startsWith("#")
        && !field.type().name().endsWith("[]")
        && obj.has(Trait.CONTAINER)
        && obj.owner() != Obj.Owner.NONE;
  }

  /** A pool that lists what it has lent keeps that list up in the hooks that a free runs. */
  private static boolean isKeptByLender(Obj collection) {
    return Objects.requireNonNull(collection.holder()).has(Trait.LENDER);
  }

  @Override
  public void repeat(Loop loop) {
    for (Freed freed : inThisIteration) {
      int spared =
          state.guards.minus(
              state.here(), state.predicates.initially(Condition.Question.NULL, freed.element()));
      for (Freed other : inThisIteration) {
        spared = state.guards.minus(spared, other.event().guard());
      }
      if (spared != Guards.NEVER) {
        picked.add(freed);
      }
    }
    inThisIteration.clear();
  }

  @Override
  public void finish(Outcome outcome) {
    if (picked.isEmpty() || removesFromAnything()) {
      return;
    }
    for (Freed freed : picked) {
      if (!state.heap.isStored(freed.element()) && !isReplaced(freed.collection())) {
        Event event = freed.event();
        state.report(
            new Fault(
                Problem.LEFT_IN_COLLECTION,
                event.site(),
                freed.element().name(),
                freed.collection().name(),
                null,
                null));
      }
    }
  }

  /** An element may remove itself, through another name of the collection. */
  private boolean removesFromAnything() {
    for (Obj obj : state.reachable()) {
      for (Cell cell : obj.cells()) {
        if (cell.cleared() != Guards.NEVER) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isReplaced(Obj collection) {
    for (Cell cell : collection.cells()) {
      if (!cell.entries().isEmpty()) {
        return true;
      }
    }
    Obj holder = Objects.requireNonNull(collection.holder());
    Cell field = holder.cell(Objects.requireNonNull(collection.field()).name());
    return field != null && !field.entries().isEmpty();
  }
}
