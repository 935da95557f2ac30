package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import javax.lang.model.type.TypeKind;

/** Says on which paths a test holds. Asked twice, a question gets the same answer. */
final class Tests {
  private static final int MAX_PAIRS = 16;

  private final State state;
  private final Guards guards;
  private final Map<List<Object>, Integer> answers = new HashMap<>();
  private final Map<Thing, Integer> equalToSomeConstant = new HashMap<>();
  private final Map<Thing, Map<Object, Thing>> queries = new HashMap<>();

  Tests(State state) {
    this.state = state;
    this.guards = state.guards;
  }

  /** The boolean that is true on exactly these paths. */
  Value bool(int truth) {
    if (truth <= Guards.ALWAYS) {
      return Value.of(state.constant(truth == Guards.ALWAYS));
    }
    Thing thing = state.unknown(state.program.catalog().primitive(TypeKind.BOOLEAN));
    thing.truth = truth;
    return Value.of(thing);
  }

  int isTrue(Value value) {
    int paths = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      paths = guards.or(paths, guards.and(alt.guard(), isTrue(alt.thing())));
    }
    return paths;
  }

  private int isTrue(Thing thing) {
    if (thing.truth == Thing.UNASKED) {
      thing.truth = guards.fresh();
    }
    return thing.truth;
  }

  /** Null, or the number zero. */
  int isNull(Value value) {
    int paths = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      paths = guards.or(paths, guards.and(alt.guard(), isNull(alt.thing())));
    }
    return paths;
  }

  private int isNull(Thing thing) {
    if (thing.isNull == Thing.UNASKED) {
      thing.isNull = guards.fresh();
    }
    return thing.isNull;
  }

  /** The paths on which the code has found that a thing is no resource at all. */
  int isNothing(Thing thing) {
    return thing.isNull == Thing.UNASKED ? thing.isUnset : guards.or(thing.isNull, thing.isUnset);
  }

  int equal(Value left, Value right) {
    return pairwise(left, right, this::equal);
  }

  int less(Value left, Value right) {
    return pairwise(left, right, this::less);
  }

  int isInstance(Value value, TypeFacts type) {
    int paths = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      Thing thing = alt.thing();
      int fits = guards.not(isNull(thing));
      if (!thing.type.isSubtypeOf(type)) {
        int test = thing.isConstructed ? Guards.NEVER : answer(List.of(thing, type));
        fits = guards.and(fits, test);
        // What is not of the type that gets released is taken to need no release.
        thing.isUnset =
            guards.or(thing.isUnset, thing.isConstructed ? Guards.NEVER : guards.not(test));
      }
      paths = guards.or(paths, guards.and(alt.guard(), fits));
    }
    return paths;
  }

  private int pairwise(Value left, Value right, ToIntBiFunction<Thing, Thing> test) {
    if (left.alts().size() * right.alts().size() > MAX_PAIRS) {
      return guards.fresh();
    }
    int paths = Guards.NEVER;
    for (Value.Alt a : left.alts()) {
      for (Value.Alt b : right.alts()) {
        int both = guards.and(a.guard(), b.guard());
        if (both != Guards.NEVER) {
          paths = guards.or(paths, guards.and(both, test.applyAsInt(a.thing(), b.thing())));
        }
      }
    }
    return paths;
  }

  private int equal(Thing a, Thing b) {
    if (a.equals(b)) {
      return Guards.ALWAYS;
    } else if (a.constant != null && b.constant != null) {
      return a.constant.equals(b.constant) ? Guards.ALWAYS : Guards.NEVER;
    } else if (a.constant != null) {
      return equalsConstant(b, a.constant);
    } else if (b.constant != null) {
      return equalsConstant(a, b.constant);
    } else if (isNewBeside(a, b) || isNewBeside(b, a)) {
      return Guards.NEVER;
    }
    Integer known = answers.get(List.of(b, "==", a));
    int paths = known != null ? known : answer(List.of(a, "==", b));
    // What turns out to be an older thing, as after a realloc in place, is not new after all.
    if ((a.acquisition == null) != (b.acquisition == null)) {
      Thing acquired = a.acquisition != null ? a : b;
      acquired.isUnset = guards.or(acquired.isUnset, paths);
    }
    return paths;
  }

  private static boolean isNewBeside(Thing thing, Thing other) {
    boolean isNew = thing.isConstructed || thing.acquisition != null;
    return isNew
        && (other.isConstructed || (other.path != null && other.isTracked && !other.isLater));
  }

  private int equalsConstant(Thing thing, Object constant) {
    if (constant.equals(Term.NULL) || constant.equals(0L)) {
      return isNull(thing);
    } else if (constant instanceof Boolean truth) {
      return truth ? isTrue(thing) : guards.not(isTrue(thing));
    }
    List<Object> question = List.of(thing, "==", constant);
    Integer paths = answers.get(question);
    if (paths == null) {
      int taken = equalToSomeConstant.getOrDefault(thing, Guards.NEVER);
      paths = unlessZero(thing, guards.minus(guards.fresh(), taken));
      answers.put(question, paths);
      equalToSomeConstant.put(thing, guards.or(taken, paths));
      thing.isUnset = guards.or(thing.isUnset, constant.equals(-1L) ? paths : Guards.NEVER);
    }
    return paths;
  }

  /** Those of some paths on which a number has not been found to be zero. */
  private int unlessZero(Thing number, int paths) {
    return number.isNull == Thing.UNASKED ? paths : guards.minus(paths, number.isNull);
  }

  /** Constants are not compared, so that a counted loop can end after any iteration. */
  private int less(Thing a, Thing b) {
    int paths = answer(List.of(keyOf(a), "<", keyOf(b)));
    if (a.constant == null && b.isLiteral && b.isNull == Guards.ALWAYS) {
      paths = unlessZero(a, paths);
    }
    if (isNearZero(a) && b.constant == null) {
      b.isUnset = guards.or(b.isUnset, guards.not(paths));
    } else if (isNearZero(b) && a.constant == null) {
      a.isUnset = guards.or(a.isUnset, paths);
    }
    return paths;
  }

  private static boolean isNearZero(Thing thing) {
    return thing.isLiteral && thing.constant instanceof Long number && Math.abs(number) <= 1;
  }

  private static Object keyOf(Thing thing) {
    return thing.isLiteral && thing.constant != null ? thing.constant : thing;
  }

  /** Whether the code has tested a thing, or asked it a query. */
  boolean wasAsked(Thing thing) {
    return thing.truth != Thing.UNASKED
        || (thing.isNull != Thing.UNASKED && !thing.isThis())
        || queries.containsKey(thing)
        || answers.keySet().stream().anyMatch(question -> question.contains(thing));
  }

  private int answer(List<Object> question) {
    return answers.computeIfAbsent(question, key -> guards.fresh());
  }

  /** The result of an operator or a query, the same until {@link #forget} or {@link #forgetAll}. */
  Thing query(Thing subject, Object question, TypeFacts type) {
    return queries
        .computeIfAbsent(subject, key -> new HashMap<>())
        .computeIfAbsent(question, key -> state.unknown(type));
  }

  void forget(Thing subject) {
    queries.remove(subject);
  }

  void forgetAll() {
    queries.clear();
  }
}
