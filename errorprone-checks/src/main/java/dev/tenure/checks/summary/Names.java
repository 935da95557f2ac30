package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.heap.Containers;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Ledger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names objects for a caller, and describes those that the method has made. */
final class Names {
  private static final int MAX_TEMPORARIES = 24;
  private static final int MAX_DEPTH = 4;

  private record Made(Obj obj, Term name, int guard) {}

  private final State state;
  private final Guards guards;
  private final Ledger ledger;
  private final Conditions conditions;
  private final Relevance relevance;
  private final Map<Obj, Term> temporaries = new HashMap<>();
  private final Deque<Made> undescribed = new ArrayDeque<>();
  private final Set<Obj> marked = new HashSet<>();
  private int count;

  Names(State state, Ledger ledger, Conditions conditions, Relevance relevance) {
    this.relevance = relevance;
    this.state = state;
    this.guards = state.guards;
    this.ledger = ledger;
    this.conditions = conditions;
  }

  /** A name for some object of which nothing is said. */
  Term anonymous() {
    return Term.of(Term.Root.TEMPORARY, ++count);
  }

  /** The name of an object that is referred to on some paths. */
  Term of(Obj obj, int guard) {
    Long number = obj.number();
    if (state.isNull(obj)) {
      return Term.NULL;
    } else if (obj.constant() instanceof Boolean truth) {
      return truth ? Term.TRUE : Term.FALSE;
    } else if (number != null && number >= 0 && number < 1_000_000_000) {
      return Term.of(Term.Root.NUMBER, number.intValue());
    } else if (obj.path() != null) {
      return obj.path();
    }
    Term name = temporaries.get(obj);
    if (name == null) {
      name = anonymous();
      temporaries.put(obj, name);
      if (guards.limits.allow(temporaries.size() <= MAX_TEMPORARIES, Limit.CONTRACT)) {
        undescribed.add(new Made(obj, name, guard));
      }
    }
    return name;
  }

  /** The same, but one that has died in the method has had its finding and is left anonymous. */
  Term ofLiving(Obj obj, int guard) {
    return ledger.dead(obj, guard) == Guards.NEVER ? of(obj, guard) : anonymous();
  }

  boolean isNamed(Obj obj) {
    return temporaries.containsKey(obj);
  }

  /** Whether a caller could learn anything from being told of this object. */
  boolean matters(Obj obj) {
    return matters(obj, 0);
  }

  private boolean matters(Obj obj, int depth) {
    if (obj.has(Trait.VALUE) || depth > MAX_DEPTH) {
      return false;
    }
    if (relevance.isWorthNaming(obj)
        || (obj.isThis() && depth == 0)
        || obj.loans().length > 0
        || obj.has(Trait.LENDER)
        || isNamed(obj)
        || !state.frames.endedBy(obj).isEmpty()) {
      return true;
    }
    for (Value.Alt whole : obj.views()) {
      if (matters(whole.obj(), depth + 1)) {
        return true;
      }
    }
    for (Obj.Candidate candidate : obj.candidates()) {
      if (matters(candidate.obj(), depth + 2)) {
        return true;
      }
    }
    for (Cell cell : obj.cells()) {
      for (Cell.Entry entry : cell.entries()) {
        if (matters(entry.obj, depth + 1)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Adds the effects that describe the objects named so far, and those that they lead to. */
  void describe(List<Effect> effects, boolean atExit) {
    for (Made made = undescribed.poll(); made != null; made = undescribed.poll()) {
      Obj obj = made.obj();
      for (Obj.Loan loan : obj.loans()) {
        int guard = guards.and(made.guard(), loan.guard());
        if (guard != Guards.NEVER) {
          List<Term> operands = List.of(lender(loan.lender(), guard, effects), made.name());
          String via = loan.site() == null ? "" : loan.site().chain();
          effects.add(conditions.effect(Verb.LENDS, operands, guard, made.guard(), via));
        }
      }
      for (Value.Alt whole : obj.views()) {
        view(made, whole.obj(), whole.guard(), effects);
      }
      for (Obj.Candidate candidate : obj.candidates()) {
        view(made, candidate.obj(), candidate.guard(), effects);
      }
      contents(obj, made.name(), made.guard(), true, atExit, effects);
    }
  }

  /** Names a lender, and says what kind it is where the caller's types may not. */
  Term lender(Obj lender, int guard, List<Effect> effects) {
    Term name = of(lender, guard);
    if (marked.add(lender) && !name.equals(Term.THIS)) {
      for (Trait trait :
          List.of(Trait.RECURRING, Trait.STACK, Trait.SINGLE_THREADED, Trait.CONFINED)) {
        if (lender.has(trait)) {
          effects.add(Effect.of(Verb.MARKS, name, Term.word(trait.word())));
        }
      }
    }
    return name;
  }

  private void view(Made made, Obj whole, int paths, List<Effect> effects) {
    int guard = guards.and(made.guard(), paths);
    if (guard != Guards.NEVER && matters(whole)) {
      effects.add(
          conditions.effect(
              Verb.VIEWS, List.of(of(whole, guard), made.name()), guard, made.guard(), ""));
    }
  }

  /**
   * Adds what the method has left in an object's fields and elements.
   *
   * @param isNew whether the object is new, so that there is nothing for a store to overwrite
   */
  void contents(
      Obj holder, Term name, int among, boolean isNew, boolean atExit, List<Effect> effects) {
    for (Cell cell : isNew ? new Cell[0] : holder.cells()) {
      if (guards.meet(cell.cleared(), among) && isWorthOverwriting(holder, null)) {
        int emptied = guards.and(guards.or(cell.cleared(), cell.seenEmpty()), among);
        effects.add(conditions.effect(Verb.CLEARS, List.of(name), emptied, among, ""));
      }
    }
    for (Cell cell : holder.cells()) {
      FieldFacts field = cell.field();
      if (field != null && field.type().has(Trait.VALUE) && !field.type().has(Trait.BOOLEAN)) {
        continue;
      }
      boolean loose = field == null && cell.index() == null;
      Term place =
          loose ? name : name.then(field != null ? field.name() : Containers.stepTo(cell.index()));
      Site previous = null;
      int overwritten = Guards.NEVER;
      int first = effects.size();
      for (Cell.Entry entry : cell.entries()) {
        int guard = guards.and(entry.guard(), among);
        int dead = atExit ? ledger.dead(entry.obj, guard) : Guards.NEVER;
        overwritten = isNew || loose ? overwritten : guards.or(overwritten, dead);
        guard = guards.minus(guard, dead);
        boolean matters = !entry.isReported() && matters(entry.obj);
        boolean overwrites = !isNew && !loose && isWorthOverwriting(holder, field);
        // One entry stands for all the iterations of a loop that adds.
        boolean repeats =
            loose
                && previous != null
                && entry.site != null
                && previous.isAt(entry.site)
                && entry.obj.path() == null;
        if (!matters && entry.obj.constant() == null) {
          overwritten = overwrites ? guards.or(overwritten, guard) : overwritten;
        } else if (guard != Guards.NEVER
            && entry.site != null
            && !repeats
            && (matters || overwrites)) {
          previous = entry.site;
          Term value = of(entry.obj, guard);
          String via = matters ? entry.site.chain() : "";
          effects.add(
              conditions.effect(
                  loose ? Verb.ADDS : Verb.STORES, List.of(value, place), guard, among, via));
        }
      }
      if (overwritten != Guards.NEVER) {
        effects.add(
            first,
            conditions.effect(Verb.STORES, List.of(anonymous(), place), overwritten, among, ""));
      }
    }
  }

  private boolean isWorthOverwriting(Obj holder, @Nullable FieldFacts field) {
    return relevance.isWorthOverwriting(holder, field, state.seeksFaults());
  }
}
