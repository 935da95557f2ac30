package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns tests into guards. The same test of the same values always gives the same guard. */
public final class Predicates {
  private final State state;
  private final Map<List<Object>, Integer> remembered = new LinkedHashMap<>();
  private final Map<Obj, Map<TypeFacts, Integer>> typeTests = new LinkedHashMap<>();

  Predicates(State state) {
    this.state = state;
  }

  /** The paths on which the answer to a question about a value is yes. */
  public int ask(Condition.Question question, Value value) {
    if (!state.effort.exact() && value.only() == null) {
      for (Value.Alt alt : value.alts()) {
        alt.obj().examined = true;
      }
      return state.guards.fresh();
    }
    int yes = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      yes = state.guards.or(yes, state.guards.and(alt.guard(), ask(question, alt.obj())));
    }
    return yes;
  }

  public int ask(Condition.Question question, Obj obj) {
    Guards guards = state.guards;
    obj.examined = true;
    return switch (question) {
      case TRUE -> {
        obj.truth = orFresh(obj.truth);
        yield obj.truth;
      }
      case NULL -> {
        obj.isNull = orFresh(obj.isNull);
        yield obj.isNull;
      }
      case POSITIVE -> less(state.number(0), obj);
      case VALID -> {
        obj.invalid = obj.has(Trait.INVALID) ? Guards.ALWAYS : orFresh(obj.invalid);
        yield guards.not(obj.invalid);
      }
      case LIVE -> {
        obj.live = orFresh(obj.live);
        int live = guards.and(ask(Condition.Question.VALID, obj), obj.live);
        live = guards.minus(live, ask(Condition.Question.NULL, obj));
        for (Analysis analysis : state.analyses) {
          live = guards.minus(live, analysis.stale(obj));
        }
        yield live;
      }
    };
  }

  /** The paths on which the answer was yes when the object appeared; none if nobody has asked. */
  public int initially(Condition.Question question, Obj obj) {
    int guard =
        switch (question) {
          case TRUE -> obj.truth;
          case NULL -> obj.isNull;
          case POSITIVE -> Guards.NEVER;
          case VALID -> obj.invalid;
          case LIVE -> obj.live;
        };
    return guard <= Guards.ALWAYS
        ? Guards.NEVER
        : question == Condition.Question.VALID ? state.guards.not(guard) : guard;
  }

  private int orFresh(int guard) {
    return guard == Obj.UNASKED ? state.guards.fresh() : guard;
  }

  /** The paths on which a fallible result has failed. Unlike a test, this leaves it unexamined. */
  public int failure(Obj obj) {
    return obj.invalid == Obj.UNASKED ? Guards.NEVER : obj.invalid;
  }

  /** Makes a new object fail, in the way of its type, on exactly these paths. */
  void fails(Obj obj, int failure) {
    obj.invalid = failure;
    obj.isNull = obj.has(Trait.HANDLE) || obj.has(Trait.IN_BAND) ? Guards.NEVER : failure;
  }

  /** The guard of an opaque test, identified by its name and its operands. */
  public int named(List<Object> key) {
    Integer known = remembered.get(key);
    if (known == null) {
      known = state.guards.fresh();
      remembered.put(key, known);
    }
    return known;
  }

  /** The guard of a test that was made and is now used up, or no path if there was none. */
  int consume(List<Object> key) {
    Integer known = remembered.remove(key);
    return known == null ? Guards.NEVER : known;
  }

  int instanceOf(Value value, TypeFacts type) {
    int yes = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      int fits = obj.type.isSubtypeOf(type) ? Guards.ALWAYS : tested(obj, type);
      fits = state.guards.minus(fits, ask(Condition.Question.NULL, obj));
      yes = state.guards.or(yes, state.guards.and(alt.guard(), fits));
    }
    return yes;
  }

  /** The paths on which an object has a type: none on which it has an unrelated class. */
  private int tested(Obj obj, TypeFacts type) {
    Map<TypeFacts, Integer> tests = typeTests.computeIfAbsent(obj, key -> new LinkedHashMap<>());
    Integer known = tests.get(type);
    if (known != null) {
      return known;
    }
    Guards guards = state.guards;
    int paths = guards.fresh();
    for (Map.Entry<TypeFacts, Integer> test : tests.entrySet()) {
      TypeFacts other = test.getKey();
      if (other.isSubtypeOf(type)) {
        paths = guards.or(paths, test.getValue());
      } else if (type.isSubtypeOf(other)) {
        paths = guards.and(paths, test.getValue());
      } else if (state.effort.thorough() && type.isClass() && other.isClass()) {
        paths = guards.minus(paths, test.getValue());
      }
    }
    tests.put(type, paths);
    return paths;
  }

  /** The paths on which the left value equals, or is less than, the right one. */
  int compare(Value left, Value right, boolean less) {
    Guards guards = state.guards;
    Obj other = right.only();
    if (other != null && state.isNull(other)) {
      return ask(Condition.Question.NULL, left);
    }
    if (!state.effort.exact() || left.alts().length * right.alts().length > 2 * Value.MAX_ALTS) {
      return guards.fresh();
    }
    int yes = Guards.NEVER;
    for (Value.Alt a : left.alts()) {
      for (Value.Alt b : right.alts()) {
        int both = guards.and(a.guard(), b.guard());
        if (both != Guards.NEVER) {
          yes =
              guards.or(
                  yes, guards.and(both, less ? less(a.obj(), b.obj()) : equal(a.obj(), b.obj())));
        }
      }
    }
    return yes;
  }

  private int equal(Obj a, Obj b) {
    Guards guards = state.guards;
    if (a.equals(b)) {
      return Guards.ALWAYS;
    }
    if (rank(a) > rank(b)) {
      return equal(b, a);
    }
    if (state.isNull(b)) {
      return ask(Condition.Question.NULL, a);
    }
    if (b.has(Trait.INVALID)) {
      return guards.not(ask(Condition.Question.VALID, a));
    }
    if (a.has(Trait.BOOLEAN) || b.has(Trait.BOOLEAN) || b.constant instanceof Boolean) {
      int truth = ask(Condition.Question.TRUE, b);
      return guards.choose(ask(Condition.Question.TRUE, a), truth, guards.not(truth));
    }
    a.examined = true;
    b.examined = true;
    if (isFloating(a) || isFloating(b) || areSums(a, b)) {
      return guards.not(guards.or(less(a, b), less(b, a)));
    }
    if (b.constant != null) {
      return a.constant != null || b.least == Long.MAX_VALUE
          ? Guards.NEVER
          : guards.minus(below(a, b.least + 1), below(a, b.least));
    }
    if (a.has(Trait.INTEGER)) {
      return guards.not(guards.or(less(a, b), less(b, a)));
    }
    // An object that was made or lent here is no other object that has a name.
    boolean distinct =
        (isNew(a) && b.candidates.length == 0) || (isNew(b) && a.candidates.length == 0);
    return distinct
        ? Guards.NEVER
        : named(remembered.containsKey(List.of(b, a)) ? List.of(b, a) : List.of(a, b));
  }

  private int rank(Obj obj) {
    return state.isNull(obj) ? 3 : obj.has(Trait.INVALID) ? 2 : obj.constant != null ? 1 : 0;
  }

  private static boolean isNew(Obj obj) {
    return obj.constructed || (obj.loans.length > 0 && obj.owner == Obj.Owner.NONE);
  }

  private int less(Obj a, Obj b) {
    if (a.equals(b)) {
      return Guards.NEVER;
    }
    if (areSums(a, b)) {
      return state.sums().less(a, b);
    }
    if (a.constant instanceof Number x
        && b.constant instanceof Number y
        && (isFloating(a) || isFloating(b))) {
      return x.doubleValue() < y.doubleValue() ? Guards.ALWAYS : Guards.NEVER;
    }
    if (isFloating(a) && b.constant instanceof Number limit) {
      return below(a, place(limit));
    }
    if (isFloating(b) && a.constant instanceof Number limit) {
      return state.guards.not(below(b, place(limit) + 1));
    }
    if (b.constant instanceof Long limit) {
      return below(a, limit);
    }
    if (a.constant instanceof Long limit) {
      return limit == Long.MAX_VALUE ? Guards.NEVER : state.guards.not(below(b, limit + 1));
    }
    List<Object> key = List.of(a, "<", b);
    Integer known = remembered.get(key);
    if (known == null) {
      known =
          state.guards.minus(
              state.guards.fresh(), remembered.getOrDefault(List.of(b, "<", a), Guards.NEVER));
      remembered.put(key, known);
    }
    return known;
  }

  private boolean areSums(Obj a, Obj b) {
    return state.effort.thorough() && Sums.isInteger(a) && Sums.isInteger(b);
  }

  private static boolean isFloating(Obj obj) {
    return obj.has(Trait.FLOATING) && !obj.has(Trait.INTEGER);
  }

  /** Where a number stands among all doubles. Unlike integers, there are some between 0 and 1. */
  private static long place(Number number) {
    long bits = Double.doubleToLongBits(number.doubleValue());
    return bits < 0 ? -(bits & Long.MAX_VALUE) : bits;
  }

  /** The paths on which a number is below a limit: between those for the limits around it. */
  int below(Obj number, long limit) {
    if (number.most < limit || number.least >= limit) {
      return number.most < limit ? Guards.ALWAYS : Guards.NEVER;
    }
    if (number.below == null) {
      number.below = new TreeMap<>();
    }
    Map.Entry<Long, Integer> lower = number.below.floorEntry(limit);
    if (lower != null && lower.getKey() == limit) {
      return lower.getValue();
    }
    Map.Entry<Long, Integer> upper = number.below.ceilingEntry(limit);
    int guard =
        state.guards.choose(
            state.guards.fresh(),
            upper == null ? Guards.ALWAYS : upper.getValue(),
            lower == null ? Guards.NEVER : lower.getValue());
    number.below.put(limit, guard);
    return guard;
  }
}
