package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.javac.MethodInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes what a run did to the things that its caller can name, as a contract. */
final class Summariser {
  /** A longer contract gives way to one that makes everything unknown. */
  private static final int MAX_EFFECTS = 400;

  private static final int MAX_DEPTH = 3;
  private static final int MAX_CONDITIONS = 3;

  /** The chain of calls of a release that a count or a flag of the object may decide. */
  private static final String BY_OWN_STATE = "a test of its own state";

  /** A test of the state before the call, and the paths on which it holds. */
  private record Test(Condition condition, int guard) {}

  private final State state;
  private final Guards guards;
  private final Tests tests;
  private final int normal;
  private final List<Test> known = new ArrayList<>();
  private final Set<Effect> before = new LinkedHashSet<>();
  private final Set<Effect> creations = new LinkedHashSet<>();
  private final Set<Effect> writes = new LinkedHashSet<>();
  private final Map<Thing, Term> temporaries = new HashMap<>();
  private boolean testsOwnState;

  /** The test of a boolean result, by which a caller can tell whether its argument was released. */
  private @Nullable Test result;

  Summariser(State state, Tests tests, int normal) {
    this.state = state;
    this.guards = state.guards;
    this.tests = tests;
    this.normal = normal;
  }

  Contract describe(List<State.Exit> exits) {
    if (normal == Guards.NEVER) {
      // With no way out at all, it is a loop whose end the run did not see.
      return exits.isEmpty() ? Unknown.CONTRACT : new Contract(List.of(Effect.of(Verb.EXITS)));
    }
    List<Thing> named = state.named.stream().filter(this::concernsCallers).toList();
    named.forEach(this::noteTests);
    noteResult(exits);
    named.forEach(this::describeUse);
    named.forEach(this::describeCustody);
    if (state.self.acquisition != null) {
      creations.add(
          Effect.of(Verb.ACQUIRES, Term.THIS, Term.word(state.self.acquisition.family())));
    }
    for (Thing thing : named) {
      if (thing.isTracked && thing.path != null) {
        describeContents(thing, thing.path, normal, 0);
      }
    }
    List<Effect> results = describeResult(exits);
    List<Effect> all = new ArrayList<>(before);
    all.addAll(creations);
    all.addAll(writes);
    all.addAll(results);
    if (all.size() > MAX_EFFECTS) {
      throw new TooLargeException("its contract has more than " + MAX_EFFECTS + " effects");
    }
    return new Contract(all);
  }

  /** Of the statics of other classes, only the fields themselves and releases are told. */
  private boolean concernsCallers(Thing thing) {
    Term path = Objects.requireNonNull(thing.path);
    return path.root() != Term.Root.STATIC
        || path.depth() == 0
        || !thing.releases.isEmpty()
        || path.name().equals(state.code.type.name());
  }

  private void noteTests(Thing thing) {
    Term path = thing.path;
    if (path == null) {
      return;
    }
    testsOwnState |= path.depth() > 0 && path.root() != Term.Root.ARGUMENT && tests.wasAsked(thing);
    if (thing.isTracked && !thing.isLater) {
      if (thing.truth > Guards.ALWAYS) {
        known.add(new Test(new Condition(path, Condition.Question.TRUE, true), thing.truth));
      }
      if (thing.isNull > Guards.ALWAYS) {
        known.add(new Test(new Condition(path, Condition.Question.NULL, true), thing.isNull));
      }
    }
  }

  private void noteResult(List<State.Exit> exits) {
    MethodInfo method = state.code.method;
    if (method == null || state.isLambda || !method.result().has(Trait.BOOLEAN)) {
      return;
    }
    int truth = Guards.NEVER;
    for (State.Exit exit : exits) {
      if (exit.value() != null && !exit.thrown()) {
        truth = guards.or(truth, guards.and(exit.guard(), tests.isTrue(exit.value())));
      }
    }
    result = new Test(new Condition(Term.RESULT, Condition.Question.TRUE, true), truth);
  }

  /** An effect that happens on some paths, under the conditions that tell them from the rest. */
  private Effect when(int happens, int among, Verb verb, Term... operands) {
    return when(known, happens, among, verb, operands);
  }

  private Effect when(List<Test> candidates, int happens, int among, Verb verb, Term... operands) {
    int paths = guards.and(happens, among);
    int covered = among;
    List<Condition> conditions = new ArrayList<>(0);
    for (Test test : candidates) {
      if (paths != Guards.NEVER
          && conditions.size() < MAX_CONDITIONS
          && !guards.implies(covered, paths)) {
        if (guards.implies(paths, test.guard()) && !guards.implies(covered, test.guard())) {
          conditions.add(test.condition());
          covered = guards.and(covered, test.guard());
        } else if (!guards.meet(paths, test.guard()) && guards.meet(covered, test.guard())) {
          conditions.add(test.condition().negated());
          covered = guards.minus(covered, test.guard());
        }
      }
    }
    return new Effect(verb, List.of(operands), conditions, !guards.implies(covered, paths), "");
  }

  /** The sizes and counts deep inside an object would only swell the contract. */
  private static boolean isRemoteNumber(Thing thing) {
    return thing.isNumber() && thing.path != null && thing.path.depth() > 1;
  }

  private void describeUse(Thing thing) {
    Term path = isRemoteNumber(thing) ? null : thing.path;
    if (path != null
        && thing.isTracked
        && !thing.isLater
        && guards.meet(thing.custody.used, normal)) {
      Effect use = when(thing.custody.used, normal, Verb.USES, path);
      if (!use.sometimes()
          && (state.program.mayBeResource(thing.type) || !thing.releases.isEmpty())) {
        before.add(use);
      }
    }
  }

  private void describeCustody(Thing thing) {
    Term path = thing.path;
    if (path == null) {
      return;
    }
    if (!thing.releases.isEmpty()) {
      before.add(releaseOf(thing, path));
    }
    if (path.root() == Term.Root.STATIC) {
      // The slot of a static field has heard of the rest, whoever the caller is.
      return;
    } else if (thing.custody.adopted != Guards.NEVER) {
      before.add(Effect.of(Verb.ADOPTS, path));
    } else if (thing.custody.shared != Guards.NEVER && !isRemoteNumber(thing)) {
      before.add(Effect.of(Verb.SHARES, path));
    }
    if (thing.isCleared && thing.isTracked) {
      before.add(Effect.of(Verb.CLEARS, path));
    } else if (thing.isWritten && thing.isTracked) {
      writes.add(Effect.of(Verb.STORES, Unknown.VALUE, path.then(Term.SOME_ELEMENT)));
    }
    if (thing.isChanged && thing.isTracked && !thing.type.has(Trait.VALUE)) {
      writes.add(Effect.of(Verb.CHANGES, path));
    }
  }

  private Effect releaseOf(Thing thing, Term path) {
    int paths = Guards.NEVER;
    boolean sure = thing.isTracked && !thing.isLater;
    boolean told = !testsOwnState;
    String family = thing.releases.get(0).family();
    for (Thing.Release release : thing.releases) {
      paths = guards.or(paths, release.guard());
      sure &= release.sure();
      told &=
          (release.sure() || release.odds() == Thing.Odds.POSSIBLE)
              && guards.meet(release.guard(), normal);
      family = family.equals(release.family()) ? family : Families.FOREIGN;
    }
    List<Test> candidates = new ArrayList<>(known);
    if (result != null && thing.isArgument()) {
      candidates.add(result);
    }
    Effect effect = when(candidates, paths, normal, Verb.RELEASES, path, Term.word(family));
    if (sure && !effect.sometimes()) {
      return effect;
    }
    String via = told || path.depth() > 0 ? "" : BY_OWN_STATE;
    return new Effect(Verb.RELEASES, effect.operands(), effect.when(), true, via);
  }

  private void describeContents(Thing holder, Term name, int among, int depth) {
    for (Value.Alt element : Heap.elementsPutIn(holder)) {
      if (isNotable(element.thing(), depth) && guards.meet(element.guard(), among)) {
        writes.add(Effect.of(Verb.ADDS, nameOf(element, depth), name));
      }
    }
    for (Value.Alt base : holder.bases) {
      if (isNotable(base.thing(), depth)) {
        writes.add(Effect.of(Verb.VIEWS, nameOf(base, depth), name));
      }
    }
    for (Map.Entry<Object, Thing.Cell> entry : holder.cells.entrySet()) {
      if (entry.getKey() instanceof String field && !field.equals(FieldFacts.OUTER)) {
        describeField(entry.getValue(), name.then(field), holder.path != null, among, depth);
      }
    }
  }

  private void describeField(Thing.Cell cell, Term place, boolean isOld, int among, int depth) {
    if (!isOld && cell.initial.hasContents() && depth < MAX_DEPTH) {
      describeContents(cell.initial, place, among, depth + 1);
    }
    int plain = Guards.NEVER;
    for (Value.Alt alt : state.on(cell.value, cell.written == null ? Guards.NEVER : among)) {
      Thing thing = alt.thing();
      if (thing.equals(cell.initial) || thing.isLater) {
        continue;
      }
      boolean isFlag = thing.constant instanceof Boolean;
      if (isNotable(thing, depth) || isFlag || (isOld && constantOf(thing) != null)) {
        Term value = nameOf(alt, depth);
        writes.add(when(alt.guard(), among, Verb.STORES, value, place));
      } else if (isOld) {
        plain = guards.or(plain, alt.guard());
      }
    }
    if (plain != Guards.NEVER && !cell.initial.type.name().equals("java.lang.String")) {
      writes.add(when(plain, among, Verb.STORES, Unknown.VALUE, place));
    }
  }

  /** Whether a caller must hear of a thing: it knows it already, or must know how to release it. */
  private boolean isNotable(Thing thing, int depth) {
    state.spend();
    if (thing.constant != null) {
      return false;
    } else if (thing.path != null) {
      return !thing.type.has(Trait.VALUE) || thing.type.has(Trait.BOOLEAN) || thing.isNumber();
    } else if (thing.acquisition != null) {
      return true;
    }
    if (depth < MAX_DEPTH && thing.isTracked && thing.custody.adopted == Guards.NEVER) {
      for (Value.Alt content : thing.contents()) {
        if (!content.thing().type.has(Trait.VALUE)
            || content.thing().acquisition != null
            || content.thing().isArgument()) {
          if (isNotable(content.thing(), depth + 1)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static @Nullable Term constantOf(Thing thing) {
    if (thing.constant instanceof Boolean truth) {
      return truth ? Term.TRUE : Term.FALSE;
    }
    return thing.constant != null && thing.isNull == Guards.ALWAYS ? Term.NULL : null;
  }

  private Term nameOf(Value.Alt alt, int depth) {
    Thing thing = alt.thing();
    Term name = thing.constant != null ? constantOf(thing) : thing.path;
    if (name == null) {
      name = temporaries.get(thing);
    }
    if (name != null) {
      return name;
    }
    name = Term.of(Term.Root.TEMPORARY, temporaries.size() + 1);
    temporaries.put(thing, name);
    int paths = guards.and(alt.guard(), normal);
    Thing.Acquisition acquisition = thing.acquisition;
    if (acquisition != null
        && !guards.meet(paths, guards.minus(thing.custody.settled, tests.isNothing(thing)))) {
      creations.add(Effect.of(Verb.ACQUIRES, name, Term.word(acquisition.family())));
    }
    if (thing.custody.adopted != Guards.NEVER) {
      writes.add(Effect.of(Verb.ADOPTS, name));
    } else if (thing.custody.shared != Guards.NEVER) {
      writes.add(Effect.of(Verb.SHARES, name));
    }
    if (depth < MAX_DEPTH) {
      describeContents(thing, name, paths, depth + 1);
    } else {
      for (Value.Alt content : thing.contents()) {
        if (content.thing().path != null) {
          writes.add(Effect.of(Verb.ADOPTS, content.thing().path));
        }
      }
    }
    return name;
  }

  /** Several new resources of one family are one to the caller. Any other mixture is unknown. */
  private List<Effect> describeResult(List<State.Exit> exits) {
    Map<Thing, Integer> results = new LinkedHashMap<>();
    for (State.Exit exit : exits) {
      if (exit.value() != null && !exit.thrown()) {
        for (Value.Alt alt : state.on(exit.value(), guards.and(exit.guard(), normal))) {
          if (alt.thing().constant == null) {
            results.merge(alt.thing(), alt.guard(), guards::or);
          }
        }
      }
    }
    List<Value.Alt> alts = new ArrayList<>();
    results.forEach((thing, guard) -> alts.add(new Value.Alt(guard, thing)));
    if (!alts.isEmpty() && alts.stream().allMatch(alt -> isSameKindOfNew(alt, alts.get(0)))) {
      Term name = nameOf(alts.get(0), 0);
      for (Value.Alt other : alts.subList(1, alts.size())) {
        temporaries.put(other.thing(), name);
        describeContents(other.thing(), name, other.guard(), 1);
      }
      return List.of(Effect.of(Verb.RETURNS, name));
    }
    List<Effect> effects = new ArrayList<>();
    for (Value.Alt alt : alts) {
      Thing thing = alt.thing();
      if (isNotable(thing, 0)
          && (thing.path != null || alts.size() == 1 || temporaries.containsKey(thing))) {
        Effect effect = when(alt.guard(), normal, Verb.RETURNS, nameOf(alt, 0));
        effects.add(effect);
        if (effect.sometimes() && (thing.isArgument() || thing.path == null)) {
          writes.add(Effect.of(Verb.SHARES, effect.operand(0)));
        }
      } else {
        for (Value.Alt content : thing.contents()) {
          if (content.thing().path != null) {
            writes.add(Effect.of(Verb.ADOPTS, content.thing().path));
          }
        }
      }
    }
    return effects;
  }

  private boolean isSameKindOfNew(Value.Alt alt, Value.Alt first) {
    Thing.Acquisition acquisition = alt.thing().acquisition;
    Thing.Acquisition other = first.thing().acquisition;
    return acquisition != null
        && other != null
        && acquisition.family().equals(other.family())
        && !temporaries.containsKey(alt.thing())
        && !guards.meet(alt.guard(), alt.thing().custody.settled);
  }
}
