package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.heap.Heap;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;

/** Applies the effects of one call that change fields and containers. */
final class Writes {
  private final State state;
  private final Terms terms;
  private final List<Term> blurred = new ArrayList<>();

  Writes(State state, Terms terms) {
    this.state = state;
    this.terms = terms;
  }

  /** Applies an effect, given the paths on which it can happen. */
  void apply(Effect effect, int possible, Site site) {
    if (possible == Guards.NEVER) {
      return;
    }
    boolean writes = effect.verb() == Verb.STORES || effect.verb() == Verb.ADDS;
    int guard =
        writes && effect.sometimes() ? state.guards.and(possible, state.guards.fresh()) : possible;
    if (effect.verb() == Verb.COPIES) {
      state.heap.copyPointers(
          terms.value(effect.operand(0)), terms.value(effect.operand(1)), guard, site);
      return;
    }
    if (effect.verb() == Verb.ADDS && !effect.sometimes() && copy(effect, guard, site)) {
      return;
    }
    Value subject = terms.value(effect.operand(0));
    if (writes && effect.sometimes() && isScratchObject(subject)) {
      subject = Value.of(state.values.unknown());
    }
    if (effect.verb() == Verb.STORES) {
      // A value that the callee may have replaced is no longer known, so it cannot be blamed.
      if (effect.sometimes() && !blurred.contains(effect.operand(1))) {
        blurred.add(effect.operand(1));
        store(effect.operand(1), Value.of(state.values.unknown()), possible, site);
      }
      store(effect.operand(1), subject, guard, site);
      return;
    }
    Value target = writes ? terms.value(effect.operand(1)) : subject;
    for (Value.Alt alt : target.alts()) {
      int paths = state.guards.and(guard, alt.guard());
      switch (effect.verb()) {
        case ADDS -> add(alt.obj(), subject, paths, site);
        case CLEARS -> {
          state.containers.clear(alt.obj(), paths);
          if (alt.obj().has(Trait.MEMORY)) {
            state.heap.clearPointers(alt.obj(), paths);
          }
        }
        case MARKS -> Heap.mark(alt.obj(), effect.operand(1));
        default -> change(alt.obj(), paths);
      }
    }
  }

  /**
   * An ordinary object on a scoped loan. A callee that sometimes keeps one usually copies it in the
   * cases that matter, by a test that a contract cannot express.
   */
  private static boolean isScratchObject(Value value) {
    Obj obj = value.only();
    if (obj == null || obj.has(Trait.MEMORY) || obj.has(Trait.VIEW) || obj.has(Trait.INTEGER)) {
      return false;
    }
    for (Obj.Loan loan : obj.loans()) {
      if (loan.lender().has(Trait.RECURRING)) {
        return false;
      }
    }
    return obj.loans().length > 0 || (obj.holder() != null && obj.holder().has(Trait.LENDER));
  }

  /** Copies one container that the method has filled into another, element by element. */
  private boolean copy(Effect effect, int guard, Site site) {
    if (!effect.operand(0).lastStep().equals(Term.ANY_ELEMENT)) {
      return false;
    }
    Obj source = terms.value(effect.operand(0).parent()).only();
    Obj target = terms.value(effect.operand(1)).only();
    return source != null && target != null && state.containers.copy(source, target, guard, site);
  }

  /**
   * A call through a supertype runs an override that was not read, and that may clear any field.
   */
  private void change(Obj obj, int guard) {
    state.heap.disturb(obj);
    TypeFacts declaring = terms.callee().owner();
    if (obj.isConstructed()
        && !obj.has(Trait.VIEW)
        && !declaring.equals(obj.type())
        && !declaring.equals(state.contracts.anyType())) {
      for (Cell cell : obj.cells()) {
        if (cell.field() != null && !cell.field().name().startsWith("#")) {
          cell.erase(state.guards, guard);
        }
      }
    }
  }

  private void add(Obj container, Value value, int guard, Site site) {
    Obj only = value.only();
    if (only != null && only.has(Trait.VALUE)) {
      state.heap.disturb(container);
      return;
    }
    state.containers.add(container, value, guard, site);
    for (Value.Alt whole : container.has(Trait.MEMORY) ? container.views() : new Value.Alt[0]) {
      state.containers.add(whole.obj(), value, state.guards.and(guard, whole.guard()), site);
    }
  }

  private void store(Term place, Value value, int guard, Site site) {
    String step = place.lastStep();
    for (Value.Alt alt : terms.value(place.parent()).alts()) {
      int paths = state.guards.and(guard, alt.guard());
      if (Term.isElement(step)) {
        state.containers.write(alt.obj(), terms.key(step), value, paths, site);
      } else {
        state.heap.store(alt.obj(), terms.field(alt.obj(), step), value, paths, site);
      }
    }
  }
}
