package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;

/** Applies a contract's effects at one call. */
final class Replay {
  private static final long WAIVERS =
      Verb.setOf(Verb.IGNORES, Verb.PEEKS, Verb.ACCEPTS, Verb.FREES);
  private static final long WRITING = Verb.setOf(Verb.STORES, Verb.CALLS);

  private final State state;
  private final Guards guards;
  private final Calls calls;
  private final Invocation call;
  private final Contract contract;
  private final Terms terms;
  private final Results results;
  private final Writes writes;
  private boolean serial;

  Replay(State state, Calls calls, Invocation call, Contract contract) {
    this.state = state;
    this.guards = state.guards;
    this.calls = calls;
    this.call = call;
    this.contract = contract.spread(call.arguments.length);
    this.terms = new Terms(state, call);
    this.results = new Results(state, terms, this.contract);
    this.writes = new Writes(state, terms);
  }

  Value run() {
    if (call.receiver != null) {
      pass(Term.Root.THIS, 0, call.receiver, call.callee.owner(), call.receiverSite);
    }
    List<TypeFacts> parameters = call.callee.parameters();
    for (int i = 0; i < call.arguments.length && i < parameters.size(); i++) {
      pass(Term.Root.ARGUMENT, i, call.arguments[i], parameters.get(i), call.argumentSites[i]);
    }
    int[] conditions = prepare();
    for (int i = 0; i < contract.size() && state.at.here != Guards.NEVER; i++) {
      Effect effect = contract.effect(i);
      if (effect.verb() == Verb.RETURNS) {
        results.value();
      } else if (effect.verb() != Verb.EMPTY) {
        boolean early = effect.hasConditions() && conditions[i] >= 0;
        apply(effect, early ? conditions[i] : results.conditions(effect));
      } else if (call.receiver != null) {
        state.emptiness.learn(effect, call.receiver, results.value());
      }
    }
    return results.value();
  }

  /** What every call needs of an operand, unless its contract waives it. */
  private void pass(Term.Root root, int index, Value value, TypeFacts declared, Site site) {
    if (declared.has(Trait.VALUE)) {
      return;
    }
    boolean alive = true;
    boolean present = true;
    boolean freed = false;
    for (int i = 0; contract.hasAny(WAIVERS) && i < contract.size(); i++) {
      Effect effect = contract.effect(i);
      Term subject = effect.operandCount() == 0 ? Term.NULL : effect.operand(0);
      if (subject.root() == root && subject.number() == index && subject.depth() == 0) {
        alive &= effect.verb() != Verb.IGNORES && effect.verb() != Verb.PEEKS;
        present &= effect.verb() != Verb.IGNORES && effect.verb() != Verb.ACCEPTS;
        freed |= effect.verb() == Verb.FREES;
      }
    }
    for (Value.Alt alt : value.alts()) {
      alt.obj().see(declared);
      if (!present) {
        state.predicates.examine(alt.obj());
      }
      state.heap.forgetNumbers(alt.obj());
    }
    if (alive || present) {
      Analysis.Need both = freed ? Analysis.Need.FREE : Analysis.Need.WHOLE;
      Analysis.Need need =
          alive && present ? both : alive ? Analysis.Need.ALIVE : Analysis.Need.PRESENT;
      state.use(value, need, state.at.here, site, false);
    }
  }

  /**
   * Reads all that the contract says of the state before the call. Gives -1 for later conditions.
   */
  private int[] prepare() {
    boolean writing = contract.hasAny(WRITING);
    int[] conditions = new int[contract.size()];
    for (int i = 0; (writing || contract.hasConditions()) && i < conditions.length; i++) {
      Effect effect = contract.effect(i);
      boolean early = effect.hasConditions() && effect.verb() != Verb.RETURNS;
      for (int k = 0; effect.hasConditions() && k < effect.when().size(); k++) {
        Term subject = effect.when().get(k).subject();
        early &= subject.root() != Term.Root.RESULT && subject.root() != Term.Root.TEMPORARY;
        if (writing) {
          terms.pin(subject);
        }
      }
      for (int k = 0; writing && k < effect.operandCount(); k++) {
        terms.pin(
            effect.verb() == Verb.STORES && k == 1
                ? effect.operand(k).parent()
                : effect.operand(k));
      }
      conditions[i] = early ? results.conditions(effect) : -1;
    }
    return conditions;
  }

  private void apply(Effect effect, int condition) {
    int possible = guards.and(state.at.here, condition);
    Site site = call.site.through(effect.via());
    switch (effect.verb()) {
      case IGNORES, PEEKS, ACCEPTS, BORROWS_FROM, OWNS, TRIVIAL -> {}
      case FALLIBLE -> fallible(effect, condition, site);
      case EXITS -> calls.exceptions.abandon(effect.sometimes() ? Guards.NEVER : possible);
      case USES -> use(effect, Analysis.Need.WHOLE, possible);
      case READS -> use(effect, Analysis.Need.CONTENTS, possible);
      case GAUGES ->
          state.announce(event(effect, List.of(value(effect, 0), results.value()), possible, site));
      case STORES, ADDS, COPIES, CLEARS, CHANGES, MARKS -> writes.apply(effect, possible, site);
      case EQUATES ->
          results.set(
              state.predicates.bool(
                  state.predicates.compare(value(effect, 0), value(effect, 1), false)));
      case PREDICTS, FULFILS -> predict(effect, site);
      default -> {
        if (possible != Guards.NEVER) {
          happen(
              effect, effect.sometimes() ? guards.and(possible, guards.fresh()) : possible, site);
        }
      }
    }
  }

  private Value value(Effect effect, int operand) {
    return terms.value(effect.operand(operand));
  }

  private List<Value> values(Effect effect, int from) {
    List<Value> values = new ArrayList<>(effect.operandCount());
    for (int i = from; i < effect.operandCount(); i++) {
      values.add(value(effect, i));
    }
    return values;
  }

  private Analysis.Event event(Effect effect, List<Value> values, int guard, Site site) {
    Site subject = effect.operandCount() == 0 ? site : terms.site(effect.operand(0));
    return new Analysis.Event(effect, values, guard, site, subject);
  }

  private void use(Effect effect, Analysis.Need need, int guard) {
    if (guard != Guards.NEVER) {
      Term path = effect.operand(0);
      state.use(terms.value(path), need, guard, terms.site(path), effect.sometimes(), path);
    }
  }

  private void fallible(Effect effect, int condition, Site site) {
    Value value = value(effect, 0);
    Obj obj = value.only();
    if (obj != null && obj.owner() == Obj.Owner.NONE && obj.constant() == null) {
      obj.see(call.resultType);
      state.predicates.fails(obj, effect.when().isEmpty() ? guards.fresh() : condition);
      state.announce(event(effect, List.of(value), state.at.here, site));
    }
  }

  /** A test for room, or the allocation that it vouches for. */
  private void predict(Effect effect, Site site) {
    List<Value> values = values(effect, 0);
    List<Object> key = new ArrayList<>(List.of(effect.operand(0).name()));
    for (Value value : values.subList(1, values.size())) {
      key.add(value.only() != null ? value.only() : value);
    }
    if (effect.verb() == Verb.PREDICTS) {
      int room = state.predicates.named(key);
      results.set(
          state.predicates.bool(effect.sometimes() ? guards.and(room, guards.fresh()) : room));
      values.add(state.predicates.bool(room));
      state.announce(event(effect, values, state.at.here, site));
      return;
    }
    Obj allocation = terms.value(Term.RESULT).only();
    if (allocation != null && state.predicates.canFail(allocation)) {
      state.predicates.fails(
          allocation,
          guards.minus(state.predicates.failure(allocation), state.predicates.consume(key)));
    }
  }

  private void happen(Effect effect, int guard, Site site) {
    switch (effect.verb()) {
      case CALLS, REPEATS -> callBack(effect, guard, site);
      case FREES -> free(effect, guard, site);
      case RECYCLES -> recycle(effect, guard, site);
      case RESETS -> reset(effect, site);
      case LENDS, VIEWS, PUSHES, POPS, ENDS, RECLAIMS, CLOSES ->
          onLender(event(effect, values(effect, 0), guard, site));
      case DEFERS, FORKS -> {
        List<Value> values = List.of(value(effect, 0), terms.value(Term.RESULT));
        Analysis.Event event = event(effect, values, guard, site);
        state.announce(event);
        calls.spawn(
            guard, values.get(0), effect.verb() == Verb.DEFERS, serial, site, event.subject());
      }
      default -> {
        serial |= effect.verb() == Verb.LOCKS;
        state.at.locked |= serial;
        state.announce(event(effect, values(effect, 0), guard, site));
      }
    }
  }

  private void callBack(Effect effect, int guard, Site site) {
    Site written = terms.site(effect.operand(0));
    Obj receiver = call.receiver == null ? null : call.receiver.only();
    boolean parallel = receiver != null && receiver.has(Trait.PARALLEL);
    // Left out, the target is the result, which a callback's value is only for a single call.
    boolean kept = effect.verb() == Verb.CALLS || !effect.operand(1).equals(Term.RESULT);
    Value result;
    if (effect.verb() == Verb.CALLS) {
      result = calls.invokeOn(guard, value(effect, 0), values(effect, 2), site, written);
    } else {
      Calls.Repetition repetition =
          calls.repeat(
              guard, value(effect, 0), () -> values(effect, 2), site, written, parallel, kept);
      result = repetition.result();
      if (repetition.freesEach() && effect.operand(2).lastStep().equals(Term.ANY_ELEMENT)) {
        freeAll(Effect.of(Verb.FREES, effect.operand(2)), guards.and(guard, state.at.here), site);
      }
    }
    if (kept) {
      terms.define(effect.operand(1), result);
    }
  }

  private void free(Effect effect, int guard, Site site) {
    Term target = effect.operand(0);
    if (!target.lastStep().equals(Term.ANY_ELEMENT)) {
      List<Value> values = values(effect, 0);
      Obj only = values.get(0).only();
      if (only != null && only.isAnyElement()) {
        calls.freeElement(only, guard);
      }
      state.announce(event(effect, values, guard, site));
      return;
    }
    state.use(terms.value(target), Analysis.Need.FREE, guard, terms.site(target), false, target);
    freeAll(effect, guard, site);
  }

  private void recycle(Effect effect, int guard, Site site) {
    Effect free = Effect.of(Verb.FREES, effect.operand(0));
    for (Value.Alt alt : value(effect, 0).alts()) {
      if (alt.obj().loans().length > 0) {
        state.announce(
            event(free, List.of(Value.of(alt.obj())), guards.and(guard, alt.guard()), site));
      }
    }
  }

  /** A reset matters only if it frees what its object holds. */
  private void reset(Effect effect, Site site) {
    Obj obj = value(effect, 0).only();
    Callee reset = obj == null ? null : state.contracts.resetOf(obj.type());
    if (obj != null && reset != null) {
      Contract ofReset = state.contracts.of(reset);
      if (ofReset.has(Verb.FREES)) {
        Invocation inner =
            new Invocation(
                reset,
                Value.of(obj),
                terms.site(effect.operand(0)),
                new Value[0],
                new Site[0],
                reset.result(),
                site);
        new Replay(state, calls, inner, ofReset).run();
      }
    }
  }

  private void freeAll(Effect effect, int guard, Site site) {
    for (Value.Alt container : terms.value(effect.operand(0).parent()).alts()) {
      for (Value.Alt element : state.containers.everything(container.obj())) {
        int paths = guards.and(guards.and(guard, container.guard()), element.guard());
        state.announce(event(effect, List.of(Value.of(element.obj())), paths, site));
      }
    }
  }

  private void onLender(Analysis.Event event) {
    Obj made = event.values().size() > 1 ? event.value(1).only() : null;
    if (made != null && made.constant() == null && event.verb() != Verb.PUSHES) {
      // The object exists only where the call ran, so the guard need not repeat that.
      int guard = event.guard() == state.at.here ? Guards.ALWAYS : event.guard();
      if (event.verb() == Verb.LENDS) {
        state.borrowing.lend(made, event.value(0), guard, event.site());
      } else {
        state.borrowing.view(made, event.value(0), guard);
      }
    }
    int unmatched = Guards.NEVER;
    for (Value.Alt alt : event.value(0).alts()) {
      int guard = guards.and(event.guard(), alt.guard());
      if (guard != Guards.NEVER && alt.obj().constant() == null) {
        switch (event.verb()) {
          case PUSHES ->
              state.frames.push(
                  alt.obj(), made != null ? made : state.values.unknown(), guard, event.site());
          case POPS -> unmatched = guards.or(unmatched, state.frames.pop(alt.obj(), guard, event));
          case ENDS -> state.frames.end(alt.obj(), guard, event);
          case RECLAIMS, CLOSES -> state.frames.reclaim(alt.obj(), guard, event);
          default -> {}
        }
      }
    }
    // Analyses hear only of the pops that end a frame of the caller's.
    int guard = event.verb() == Verb.POPS ? unmatched : event.guard();
    state.announce(
        new Analysis.Event(event.effect(), event.values(), guard, event.site(), event.subject()));
  }
}
