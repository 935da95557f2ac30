package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Applies the summary of a callee at one call. */
final class Replay {
  private final Calls calls;
  private final State state;
  private final Guards guards;
  private final Duties duties;
  private final Heap heap;
  private final MethodInfo callee;
  private final Summary summary;
  private final List<Effect> effects;
  private final Calls.@Nullable Argument receiver;
  private final List<Calls.Argument> arguments;
  private final TypeFacts type;
  private final Site site;
  private final Writes writes;
  private final Releases releases;
  private final Operands operands;
  private final List<Value.Alt> returned = new ArrayList<>();
  private final List<Thing> called = new ArrayList<>(0);
  private int decided = Guards.NEVER;

  Replay(
      Calls calls,
      MethodInfo callee,
      Summary summary,
      Calls.@Nullable Argument receiver,
      List<Calls.Argument> arguments,
      TypeFacts type,
      Site site) {
    this.calls = calls;
    this.state = calls.state;
    this.guards = state.guards;
    this.duties = calls.duties;
    this.heap = calls.heap;
    this.callee = callee;
    this.summary = summary;
    this.effects = summary.contract().spread(arguments.size()).effects();
    this.receiver = receiver;
    this.arguments = arguments;
    this.type = type;
    this.site = site;
    this.operands = new Operands(calls, callee, receiver, arguments, site, this::newResult);
    this.writes = new Writes(calls, callee, summary, effects, arguments, operands, site);
    this.releases = new Releases(calls, callee, summary, effects, operands, site);
  }

  Value run() {
    int[] paths = new int[effects.size()];
    if (summary.isInferred()) {
      // All of an inferred contract speaks of the state before the call.
      for (int i = 0; i < paths.length; i++) {
        Effect effect = effects.get(i);
        paths[i] = pathsOf(effect);
        if (effect.verb() == Verb.STORES) {
          operands.valueOf(effect.operand(0));
          operands.valueOf(effect.operand(1).parent());
        } else if (effect.verb() == Verb.RETURNS) {
          operands.valueOf(effect.operand(0));
        }
      }
      for (int i = 0; i < paths.length; i++) {
        Effect effect = effects.get(i);
        if (effect.verb() == Verb.ACQUIRES && effect.operand(0).root() == Term.Root.TEMPORARY) {
          paths[i] = handedOver(effect.operand(0), paths);
        }
      }
    }
    for (int i = 0; i < paths.length && state.here != Guards.NEVER; i++) {
      apply(effects.get(i), summary.isInferred() ? paths[i] : pathsOf(effects.get(i)));
    }
    for (Calls.Argument argument : arguments) {
      Thing function = argument.value().only();
      if (function != null && function.closure != null && !called.contains(function)) {
        duties.share(function, state.here);
      }
    }
    if (!guards.implies(state.here, decided)) {
      returned.addAll(state.on(operands.valueOf(Term.RESULT), guards.not(decided)));
    }
    return heap.join(returned, type);
  }

  /** The paths on which a new thing of the callee reaches its caller. */
  private int handedOver(Term made, int[] paths) {
    int all = Guards.NEVER;
    for (int i = 0; i < paths.length; i++) {
      Effect effect = effects.get(i);
      if (effect.verb() == Verb.RETURNS && effect.operand(0).equals(made)) {
        all = guards.or(all, paths[i]);
      } else if (puts(effect, made)) {
        Term holder = Operands.rootTermOf(effect.operand(1));
        boolean inNew = holder.root() == Term.Root.TEMPORARY && holder.number() < made.number();
        all = guards.or(all, inNew ? guards.and(paths[i], handedOver(holder, paths)) : paths[i]);
      }
    }
    return all;
  }

  private static boolean puts(Effect effect, Term value) {
    Verb verb = effect.verb();
    return (verb == Verb.STORES || verb == Verb.ADDS || verb == Verb.VIEWS)
        && effect.operand(0).equals(value);
  }

  /** A result that the contract describes is new. Any other may be a part of the receiver. */
  private Value newResult() {
    for (Effect effect : effects) {
      boolean describes =
          effect.verb() == Verb.ACQUIRES
              || effect.verb() == Verb.VIEWS
              || effect.verb() == Verb.STORES
              || effect.verb() == Verb.ADDS;
      if (describes
          && effect.operands().stream().anyMatch(term -> term.root() == Term.Root.RESULT)) {
        return Value.of(state.made(type));
      }
    }
    Thing only = receiver == null ? null : receiver.value().only();
    if (type.has(Trait.VALUE) || type.has(Trait.INTEGER)) {
      boolean isQuery = only != null && arguments.isEmpty();
      return Value.of(
          only != null && isQuery ? calls.tests.query(only, callee, type) : state.unknown(type));
    }
    return receiver == null || summary.isInferred()
        ? Value.of(state.unknown(type))
        : heap.map(receiver.value(), type, holder -> heap.part(holder, type));
  }

  private int pathsOf(Effect effect) {
    int paths = state.here;
    if (state.isRough) {
      return paths;
    }
    for (Condition condition : effect.when()) {
      Value subject = operands.valueOf(condition.subject());
      int holds =
          switch (condition.question()) {
            case NULL -> calls.tests.isNull(subject);
            case TRUE -> calls.tests.isTrue(subject);
            default -> guards.fresh();
          };
      paths = condition.holds() ? guards.and(paths, holds) : guards.minus(paths, holds);
    }
    return paths;
  }

  private void apply(Effect effect, int paths) {
    switch (effect.verb()) {
      case ACQUIRES -> acquire(effect, paths);
      case RELEASES -> releases.apply(effect, effect.operand(1).name(), paths);
      case FREES -> releases.apply(effect, Families.LENT, paths);
      case ADOPTS, DEFERS, FORKS -> operands.each(effect.operand(0), state.here, duties::giveUp);
      case SHARES -> share(effect.operand(0));
      case USES -> use(effect, paths);
      case STORES -> writes.store(effect, paths);
      case ADDS -> {
        Value value = operands.valueOf(effect.operand(0));
        // A set refuses only what it has, and few queues are ever full.
        int added = summary.isInferred() ? paths : state.here;
        operands.each(
            effect.operand(1), added, (container, guard) -> heap.add(container, value, guard));
      }
      case VIEWS -> writes.view(effect, paths);
      case LENDS -> lend(effect, paths);
      case RECLAIMS, CLOSES -> operands.each(effect.operand(0), paths, this::endLoans);
      case CLEARS ->
          operands.each(
              effect.operand(0),
              paths,
              (container, guard) -> writes.clear(effect, container, guard));
      case CHANGES -> operands.each(effect.operand(0), paths, (thing, guard) -> heap.change(thing));
      case CALLS, REPEATS -> callBack(effect, paths);
      case RETURNS -> {
        int taken =
            state.unless(effect.sometimes() ? state.where(paths, guards.fresh()) : paths, decided);
        returned.addAll(state.on(operands.valueOf(effect.operand(0)), taken));
        decided = guards.or(decided, taken);
      }
      case EXITS -> state.here = effect.sometimes() ? state.here : state.unless(state.here, paths);
      default -> {}
    }
  }

  private void share(Term term) {
    boolean isWorkedWith =
        !summary.isInferred()
            && term.root() == Term.Root.ARGUMENT
            && term.number() < callee.parameters().size()
            && !callee.parameters().get(term.number()).name().startsWith("java.");
    operands.each(term, state.here, (thing, guard) -> duties.share(thing, guard, !isWorkedWith));
  }

  private void acquire(Effect effect, int paths) {
    Term term = effect.operand(0);
    String family = effect.operand(1).name();
    if (Families.needsRelease(family) && staysWithAnotherObject(term)) {
      operands.each(Term.THIS, state.here, this::activate);
      return;
    }
    if (staysIn(term, Term.Root.THIS) || staysIn(term, Term.Root.STATIC)) {
      operands.each(term, state.here, (thing, guard) -> thing.isOfField = true);
    }
    if (!summary.isInferred()) {
      state.program.followed(site, family);
    }
    if (term.depth() == 0) {
      operands.each(term, paths, (thing, guard) -> duties.acquire(thing, family, guard, site));
      return;
    }
    Thing made = state.made(state.program.catalog().primitive(TypeKind.LONG));
    duties.acquire(made, family, paths, site);
    writes.put(Value.of(made), term, state.here);
  }

  /** Whether the callee keeps a new thing in its own object, which then answers for it. */
  private boolean staysWithAnotherObject(Term made) {
    Thing only = receiver == null ? null : receiver.value().only();
    return (only == null || !only.isThis()) && staysIn(made, Term.Root.THIS);
  }

  /** Whether the callee leaves a new thing somewhere below a root of this kind. */
  private boolean staysIn(Term made, Term.Root root) {
    for (Effect effect : effects) {
      if (made.root() == Term.Root.TEMPORARY && puts(effect, made)) {
        Term place = Operands.rootTermOf(effect.operand(1));
        if (place.root() == root || (place.number() < made.number() && staysIn(place, root))) {
          return true;
        }
      }
    }
    return false;
  }

  private void activate(Thing owner, int guard) {
    if (owner.acquisition != null && !callee.isConstructor()) {
      duties.acquire(owner, Families.OBJECT, owner.acquisition.guard(), site);
    }
  }

  private void use(Effect effect, int paths) {
    Term term = effect.operand(0);
    if (summary.contract().has(Verb.PEEKS, term)) {
      return;
    }
    boolean ends = false;
    for (Effect other : effects) {
      ends |=
          other.verb() == Verb.RELEASES
              && operands.valueOf(other.operand(0)).equals(operands.valueOf(term));
    }
    for (Value.Alt alt :
        state.on(operands.valueOf(term), effect.sometimes() ? Guards.NEVER : paths)) {
      duties.use(alt.thing(), alt.guard(), operands.siteOf(term), ends);
    }
  }

  /** A loan keeps a lender that was acquired here within reach, and ends with it. */
  private void lend(Effect effect, int paths) {
    for (Value.Alt lender : state.on(operands.valueOf(effect.operand(0)), paths)) {
      for (Value.Alt loan : operands.valueOf(effect.operand(1)).alts()) {
        loan.thing().lender = lender.thing();
      }
    }
  }

  private void endLoans(Thing lender, int guard) {
    state.program.shutsDown(state.code);
    for (Thing loan : state.acquired) {
      if (lender.equals(loan.lender)) {
        duties.settle(loan, guard);
      }
    }
  }

  /** A callback that may run any number of times is followed once, as the body of a loop. */
  private void callBack(Effect effect, int paths) {
    State.Loop outer = state.loop;
    int before = state.here;
    boolean certain = effect.verb() == Verb.CALLS && !effect.sometimes();
    int skipped = guards.minus(before, certain ? paths : state.where(paths, guards.fresh()));
    state.loop = certain ? outer : new State.Loop(outer, state.tick(), before);
    state.here = guards.minus(before, skipped);
    List<Value> values = new ArrayList<>();
    for (Term term : effect.operands().subList(2, effect.operandCount())) {
      values.add(operands.valueOf(term));
    }
    Value function = operands.valueOf(effect.operand(0));
    function.alts().forEach(alt -> called.add(alt.thing()));
    Value result = calls.invoke(function, values, site);
    state.here = guards.or(state.here, skipped);
    state.loop = outer;
    Term name = effect.operand(1);
    if (name.root() == Term.Root.TEMPORARY || callee.result().name().equals("java.lang.Object")) {
      operands.bind(name, result);
    }
  }
}
