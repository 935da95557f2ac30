package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Frames;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.calls.Footprint;
import dev.tenure.checks.flow.calls.Footprints;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.loans.Ledger;
import dev.tenure.checks.loans.Tasks;
import dev.tenure.checks.protocol.Capacities;
import dev.tenure.checks.protocol.FrameProtocol;
import dev.tenure.checks.validity.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Turns what a method did into its contract. Effects come in a fixed order: what it needs, what it
 * ends, what it makes, what it returns, and what it leaves behind.
 */
final class Summariser {
  private static final int MAX_WRITES = 64;
  private static final List<Verb> ENDINGS =
      List.of(
          Verb.POPS,
          Verb.ENDS,
          Verb.RECLAIMS,
          Verb.CLOSES,
          Verb.FREES,
          Verb.RETIRES,
          Verb.RETIRES_ALL,
          Verb.REVIVES,
          Verb.FINISHES);

  private final State state;
  private final Guards guards;
  private final Facts facts;
  private final Recorder recorder;
  private final Callee method;
  private final Footprints footprints;
  private final int normal;
  private final Conditions conditions;
  private final Names names;
  private final Returns returns;
  private final List<Effect> effects = new ArrayList<>();

  /** The analyses of one run that a contract draws on. */
  record Facts(
      Recorder recorder,
      Ledger ledger,
      Tasks tasks,
      Failures failures,
      FrameProtocol protocol,
      Capacities capacities) {}

  private Summariser(State state, Facts facts, Callee method, Footprints footprints) {
    this.footprints = footprints;
    this.state = state;
    this.guards = state.guards;
    this.facts = facts;
    this.recorder = facts.recorder();
    this.method = method;
    Analysis.Outcome outcome = Objects.requireNonNull(recorder.outcome);
    this.normal = outcome.normal();
    if (method.result().has(Trait.BOOLEAN)) {
      // Asked before the conditions are gathered, so that a returned flag is one of them.
      for (Analysis.Exit exit : outcome.exits()) {
        if (exit.value() != null && !exit.thrown()) {
          state.predicates.ask(Condition.Question.TRUE, exit.value());
        }
      }
    }
    this.conditions = new Conditions(state, recorder.relevance, state.seeksFaults());
    this.names = new Names(state, facts.ledger(), conditions, recorder.relevance);
    this.returns = new Returns(state, outcome, names, conditions, facts.failures());
  }

  static Contract summarise(State state, Facts facts, Callee method, Footprints footprints) {
    return new Summariser(state, facts, method, footprints).contract();
  }

  private Contract contract() {
    if (normal == Guards.NEVER) {
      // A solver that gave up on a loop has not shown that the method never returns.
      boolean exits = Objects.requireNonNull(recorder.outcome).unfinished() == Guards.NEVER;
      return exits ? new Contract(List.of(Effect.of(Verb.EXITS))) : Contract.NOTHING;
    }
    effects.addAll(conditions.exits(normal));
    needs();
    List<Effect> result = List.of();
    if (method.result().has(Trait.BOOLEAN)) {
      int truth = returns.truth();
      // A hook's "return false" is only a default, and says nothing of what its overrides answer.
      boolean isDefault =
          method.isOverridable() && (truth == Guards.NEVER || guards.implies(normal, truth));
      result =
          new ArrayList<>(isDefault ? List.of() : returns.ofBoolean(truth, recorder.predictions));
      result.addAll(returns.ofRoom(truth));
      conditions.resultIsTrueOn(truth);
    }
    Callbacks callbacks =
        new Callbacks(guards, recorder, facts.ledger(), names, conditions, normal, effects);
    callbacks.describeEarly();
    ends();
    callbacks.describeLate();
    frames();
    new Takings(guards, names, conditions, normal)
        .describe(facts.capacities().leftovers(), effects);
    if (!method.result().has(Trait.BOOLEAN) && !method.isConstructor()) {
      Term shared = returns.sharedTemporary(method, footprints);
      result = shared != null ? SharedTemporaries.lend(shared) : returns.ofObject(method);
    }
    List<Effect> left = leftBehind();
    names.describe(effects, true);
    effects.addAll(result);
    effects.addAll(left);
    effects.addAll(0, parameters());
    return effects.isEmpty() ? Contract.NOTHING : new Contract(effects);
  }

  private List<Term> operands(Recorder.Note note) {
    List<Term> operands = new ArrayList<>(note.objs.size());
    for (Obj obj : note.objs) {
      operands.add(names.of(obj, note.guard));
    }
    return operands;
  }

  private void needs() {
    if (recorder.locks && !recorder.lenders.isEmpty()) {
      effects.add(Effect.of(Verb.LOCKS));
    }
    for (Obj lender : recorder.lenders) {
      Term nothing = Term.of(Term.Root.NUMBER, 0);
      Term name = names.lender(lender, normal, effects);
      effects.add(Effect.of(Verb.TAKES, nothing, nothing, name));
    }
    for (Recorder.Note note : recorder.notes) {
      Obj subject = note.objs.get(0);
      switch (note.verb) {
        case USES, READS, RESOLVES, NEEDS_FRAME, REUSES -> {
          // Every call uses its arguments anyway, unless the contract says that it accepts them.
          boolean implied =
              note.verb == Verb.USES
                  && (subject.has(Trait.LENDER)
                      || (subject.holder() == null && !isWaived(subject)));
          if (!implied && !(note.verb == Verb.READS && recorder.isCalled(subject))) {
            String via = note.verb == Verb.REUSES ? note.site.chain() : "";
            effects.add(conditions.effect(note.verb, operands(note), note.guard, normal, via));
          }
        }
        case REQUIRES -> {
          if (guards.implies(normal, note.guard)) {
            List<Term> operands = operands(note);
            operands.add(Objects.requireNonNull(note.event).effect().operand(1));
            effects.add(new Effect(note.verb, operands, List.of(), false, note.site.chain()));
          }
        }
        default -> {}
      }
    }
  }

  private boolean isWaived(Obj parameter) {
    return state.predicates.isExamined(parameter) || returns.includes(parameter);
  }

  /**
   * What the method waives of the default needs, and what it is taken to need if it shows nothing.
   */
  private List<Effect> parameters() {
    List<Effect> waivers = new ArrayList<>(0);
    for (Obj obj : state.reachable()) {
      Term path = obj.path();
      if (path == null || path.root() != Term.Root.ARGUMENT || obj.holder() != null) {
        continue;
      }
      if (obj.has(Trait.VALUE) || obj.has(Trait.HANDLE)) {
        continue;
      }
      boolean used = state.heap.isStored(obj) || recorder.isUsed(path);
      if (isWaived(obj)) {
        waivers.add(Effect.of(used || returns.includes(obj) ? Verb.ACCEPTS : Verb.IGNORES, path));
      } else if (!used && obj.cells().length == 0 && !obj.has(Trait.INTEGER)) {
        waivers.add(Effect.of(Verb.READS, path));
      }
    }
    return waivers;
  }

  private void ends() {
    List<Recorder.Note> ends = new ArrayList<>();
    for (Recorder.Note note : recorder.notes) {
      if (note.event != null) {
        ends.add(note);
      }
    }
    for (int i = 0; !ends.isEmpty() && i < ENDINGS.size(); i++) {
      for (Recorder.Note note : ends) {
        if (note.verb == ENDINGS.get(i) && !isFreedWithAllElements(note, ends)) {
          end(note);
        }
      }
    }
  }

  /** A free of all elements also meets those that the method has read. They are freed once. */
  private static boolean isFreedWithAllElements(Recorder.Note note, List<Recorder.Note> ends) {
    Term path = note.objs.get(0).path();
    if (note.verb != Verb.FREES || path == null || !Term.isElement(path.lastStep())) {
      return false;
    }
    Term all = path.parent().then(Term.ANY_ELEMENT);
    for (Recorder.Note other : ends) {
      if (other.site.equals(note.site) && all.equals(other.objs.get(0).path())) {
        return !other.equals(note);
      }
    }
    return false;
  }

  private void end(Recorder.Note note) {
    int paths = note.verb == Verb.FINISHES ? facts.protocol().closed(note.objs.get(0)) : note.guard;
    int guard = guards.and(paths, normal);
    if (guard == Guards.NEVER) {
      return;
    }
    Effect effect = conditions.effect(note.verb, operands(note), guard, normal, note.site.chain());
    boolean wholeLender =
        switch (note.verb) {
          case POPS, ENDS, RECLAIMS, CLOSES, REVIVES -> true;
          default -> false;
        };
    if (wholeLender
        || effect.isCertain()
        || (note.verb == Verb.FREES && isWorthAWarning(effect, note.objs.get(0)))) {
      effects.add(effect);
    }
  }

  /**
   * Whether to tell of a free on some paths. A method that counts references frees only when its
   * caller has let go, one that frees a field usually replaces it, and one that may also return its
   * argument returns it where it has not freed it.
   */
  private boolean isWorthAWarning(Effect free, Obj obj) {
    if (!free.sometimes()) {
      return true;
    } else if (returns.includes(obj)) {
      return false;
    }
    Term freed = free.operand(0);
    Footprint footprint =
        freed.root() == Term.Root.ARGUMENT && freed.depth() == 0 ? footprints.of(method) : null;
    return footprint != null && !footprint.keepsCount();
  }

  private void frames() {
    for (Frames.Frame frame : state.frames.all()) {
      int open = guards.and(frame.open(), normal);
      // One that is also ended here is a fault of this method, or is handed over on some paths.
      if (open != Guards.NEVER && !guards.meet(frame.ended(), normal)) {
        List<Term> operands =
            List.of(names.lender(frame.lender, open, effects), names.of(frame.token, open));
        effects.add(conditions.effect(Verb.PUSHES, operands, open, normal, frame.site.chain()));
      }
    }
  }

  private boolean isReadThrough(Obj helper) {
    FieldFacts field = helper.field();
    Footprint footprint = field == null ? null : footprints.of(method);
    return field != null && footprint != null && Flyweights.isReadThrough(field, footprint.body());
  }

  private List<Effect> leftBehind() {
    List<Effect> left = new ArrayList<>();
    for (Obj holder : state.reachable()) {
      Term path = holder.path();
      if (path != null
          && holder.cells().length > 0
          && guards.limits.allow(left.size() < MAX_WRITES, Limit.CONTRACT)) {
        int first = left.size();
        names.contents(holder, path, normal, method.isConstructor() && holder.isThis(), true, left);
        left.subList(first, left.size())
            .removeIf(store -> Flyweights.points(store, holder) && isReadThrough(holder));
      }
    }
    for (Tasks.Pending task : facts.tasks().all()) {
      Obj function = task.start.value(0).only();
      if (!task.isAwaited() && !task.isReported() && function != null && names.matters(function)) {
        List<Term> operands = List.of(names.of(function, task.guard()));
        left.add(
            conditions.effect(
                Verb.DEFERS, operands, task.guard(), normal, task.start.site().chain()));
      }
    }
    if (recorder.awaits && facts.tasks().all().isEmpty()) {
      left.add(Effect.of(Verb.AWAITS, names.anonymous()));
    }
    return left;
  }
}
