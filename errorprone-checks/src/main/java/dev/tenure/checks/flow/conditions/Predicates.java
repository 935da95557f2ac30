package dev.tenure.checks.flow.conditions;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjSet;
import dev.tenure.checks.flow.values.ObjTable;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns tests into guards. The same test of the same values always gives the same guard. */
public final class Predicates {
  private static final int UNASKED = -1;

  /** Knows which handles have lost their objects. */
  public interface Staleness {
    /** The paths on which a handle is stale. */
    int stale(Obj handle);
  }

  /** The paths on which each question about one object has the answer yes. */
  private static final class Tests {
    int truth = UNASKED;
    int isNull = UNASKED;
    int invalid = UNASKED;
    int live = UNASKED;
  }

  private final Values values;
  private final Guards guards;
  private final Numbers numbers;
  private final Sums sums;
  private final Staleness staleness;
  private final ObjTable<Tests> tests = new ObjTable<>();
  private final ObjSet examined = new ObjSet();
  private final Map<List<Object>, Integer> remembered = new LinkedHashMap<>();
  private final Map<Obj, Map<TypeFacts, Integer>> typeTests = new LinkedHashMap<>();

  public Predicates(Values values, Numbers numbers, Sums sums, Staleness staleness) {
    this.values = values;
    this.guards = values.guards;
    this.numbers = numbers;
    this.sums = sums;
    this.staleness = staleness;
  }

  private Tests testsOf(Obj obj) {
    Tests known = tests.get(obj);
    if (known != null) {
      return known;
    }
    known = new Tests();
    tests.put(obj, known);
    if (values.isNull(obj)) {
      known.isNull = Guards.ALWAYS;
      known.invalid = Guards.ALWAYS;
    } else if (obj.constant() != null
        || obj.isConstructed()
        || obj.isThis()
        || (obj.owner() == Obj.Owner.STATIC && obj.holder() == null)) {
      known.isNull = Guards.NEVER;
    }
    if (obj.constant() instanceof Boolean truth) {
      known.truth = truth ? Guards.ALWAYS : Guards.NEVER;
    }
    return known;
  }

  /** The boolean that is true on exactly these paths. */
  public Value bool(int truth) {
    if (truth <= Guards.ALWAYS) {
      return Value.of(values.constant(truth == Guards.ALWAYS, values.contracts.anyType()));
    }
    Obj obj = values.unknown();
    obj.mark(Trait.VALUE);
    obj.mark(Trait.BOOLEAN);
    testsOf(obj).truth = truth;
    return Value.of(obj);
  }

  /** Whether the code has tested an object, compared it or handed it to what accepts failure. */
  public boolean isExamined(Obj obj) {
    return examined.contains(obj);
  }

  public void examine(Obj obj) {
    examined.add(obj);
  }

  /** Whether it is known, or has been asked, on which paths a boolean is true. */
  public boolean hasTruth(Obj obj) {
    return testsOf(obj).truth != UNASKED;
  }

  /** Whether it is known, or has been asked, on which paths a result has failed. */
  public boolean canFail(Obj obj) {
    return testsOf(obj).invalid != UNASKED;
  }

  /** Notes that an object that a call has just made is not null. */
  public void exists(Obj obj) {
    if (obj.owner() == Obj.Owner.NONE && testsOf(obj).isNull == UNASKED) {
      neverNull(obj);
    }
  }

  public void neverNull(Obj obj) {
    testsOf(obj).isNull = Guards.NEVER;
  }

  /** The paths on which the answer to a question about a value is yes. */
  public int ask(Condition.Question question, Value value) {
    if (!values.effort.exact() && value.only() == null) {
      for (Value.Alt alt : value.alts()) {
        examined.add(alt.obj());
      }
      return guards.fresh();
    }
    int yes = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      yes = guards.or(yes, guards.and(alt.guard(), ask(question, alt.obj())));
    }
    return yes;
  }

  public int ask(Condition.Question question, Obj obj) {
    examined.add(obj);
    Tests known = testsOf(obj);
    return switch (question) {
      case TRUE -> {
        known.truth = orFresh(known.truth);
        yield known.truth;
      }
      case NULL -> {
        known.isNull = orFresh(known.isNull);
        yield known.isNull;
      }
      case POSITIVE -> less(values.number(0), obj);
      case VALID -> {
        known.invalid = obj.has(Trait.INVALID) ? Guards.ALWAYS : orFresh(known.invalid);
        yield guards.not(known.invalid);
      }
      case LIVE -> {
        known.live = orFresh(known.live);
        int live = guards.and(ask(Condition.Question.VALID, obj), known.live);
        live = guards.minus(live, ask(Condition.Question.NULL, obj));
        yield guards.minus(live, staleness.stale(obj));
      }
    };
  }

  /** The paths on which the answer was yes when the object appeared; none if nobody has asked. */
  public int initially(Condition.Question question, Obj obj) {
    Tests known = testsOf(obj);
    int guard =
        switch (question) {
          case TRUE -> known.truth;
          case NULL -> known.isNull;
          case POSITIVE -> Guards.NEVER;
          case VALID -> known.invalid;
          case LIVE -> known.live;
        };
    return guard <= Guards.ALWAYS
        ? Guards.NEVER
        : question == Condition.Question.VALID ? guards.not(guard) : guard;
  }

  private int orFresh(int guard) {
    return guard == UNASKED ? guards.fresh() : guard;
  }

  /** The paths on which a fallible result has failed. Unlike a test, this leaves it unexamined. */
  public int failure(Obj obj) {
    return canFail(obj) ? testsOf(obj).invalid : Guards.NEVER;
  }

  /** Makes a new object fail, in the way of its type, on exactly these paths. */
  public void fails(Obj obj, int failure) {
    Tests known = testsOf(obj);
    known.invalid = failure;
    known.isNull = obj.has(Trait.HANDLE) || obj.has(Trait.IN_BAND) ? Guards.NEVER : failure;
  }

  /** The guard of an opaque test, identified by its name and its operands. */
  public int named(List<Object> key) {
    Integer known = remembered.get(key);
    if (known == null) {
      known = guards.fresh();
      remembered.put(key, known);
    }
    return known;
  }

  /** The guard of a test that was made and is now used up, or no path if there was none. */
  public int consume(List<Object> key) {
    Integer known = remembered.remove(key);
    return known == null ? Guards.NEVER : known;
  }

  public int instanceOf(Value value, TypeFacts type) {
    int yes = Guards.NEVER;
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      int fits = obj.firstType().isSubtypeOf(type) ? Guards.ALWAYS : tested(obj, type);
      fits = guards.minus(fits, ask(Condition.Question.NULL, obj));
      yes = guards.or(yes, guards.and(alt.guard(), fits));
    }
    return yes;
  }

  /** The paths on which an object has a type: none on which it has one that excludes it. */
  private int tested(Obj obj, TypeFacts type) {
    Map<TypeFacts, Integer> earlier = typeTests.computeIfAbsent(obj, key -> new LinkedHashMap<>());
    Integer known = earlier.get(type);
    if (known != null) {
      return known;
    }
    if (obj.isConstructed() && obj.firstType().excludes(type)) {
      return Guards.NEVER;
    }
    int paths = guards.fresh();
    for (Map.Entry<TypeFacts, Integer> test : earlier.entrySet()) {
      TypeFacts other = test.getKey();
      if (other.isSubtypeOf(type)) {
        paths = guards.or(paths, test.getValue());
      } else if (type.isSubtypeOf(other)) {
        paths = guards.and(paths, test.getValue());
      } else if (values.effort.exact() && type.excludes(other)) {
        paths = guards.minus(paths, test.getValue());
      }
    }
    earlier.put(type, paths);
    return paths;
  }

  /** The paths on which the left value equals, or is less than, the right one. */
  public int compare(Value left, Value right, boolean less) {
    Obj other = right.only();
    if (other != null && values.isNull(other)) {
      return ask(Condition.Question.NULL, left);
    }
    if (!values.effort.exact() || left.alts().length * right.alts().length > 2 * Value.MAX_ALTS) {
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
    if (a.equals(b)) {
      return Guards.ALWAYS;
    }
    if (rank(a) > rank(b)) {
      return equal(b, a);
    }
    if (values.isNull(b)) {
      return ask(Condition.Question.NULL, a);
    }
    if (b.has(Trait.INVALID)) {
      return guards.not(ask(Condition.Question.VALID, a));
    }
    if (a.has(Trait.BOOLEAN) || b.has(Trait.BOOLEAN) || b.constant() instanceof Boolean) {
      int truth = ask(Condition.Question.TRUE, b);
      return guards.choose(ask(Condition.Question.TRUE, a), truth, guards.not(truth));
    }
    examined.add(a);
    examined.add(b);
    if (isFloating(a) || isFloating(b) || areSums(a, b)) {
      return guards.not(guards.or(less(a, b), less(b, a)));
    }
    if (b.constant() != null) {
      return a.constant() != null || numbers.least(b) == Long.MAX_VALUE
          ? Guards.NEVER
          : guards.minus(
              numbers.below(a, numbers.least(b) + 1), numbers.below(a, numbers.least(b)));
    }
    if (a.has(Trait.INTEGER)) {
      return guards.not(guards.or(less(a, b), less(b, a)));
    }
    // An object that was made or lent here is no other object that has a name.
    boolean distinct =
        (isNew(a) && b.candidates().length == 0) || (isNew(b) && a.candidates().length == 0);
    return distinct
        ? Guards.NEVER
        : named(remembered.containsKey(List.of(b, a)) ? List.of(b, a) : List.of(a, b));
  }

  private int rank(Obj obj) {
    return values.isNull(obj) ? 3 : obj.has(Trait.INVALID) ? 2 : obj.constant() != null ? 1 : 0;
  }

  private static boolean isNew(Obj obj) {
    return obj.isConstructed() || (obj.loans().length > 0 && obj.owner() == Obj.Owner.NONE);
  }

  private int less(Obj a, Obj b) {
    if (a.equals(b)) {
      return Guards.NEVER;
    }
    if (areSums(a, b)) {
      return sums.less(a, b);
    }
    if (a.constant() instanceof Number x
        && b.constant() instanceof Number y
        && (isFloating(a) || isFloating(b))) {
      return x.doubleValue() < y.doubleValue() ? Guards.ALWAYS : Guards.NEVER;
    }
    if (isFloating(a) && b.constant() instanceof Number limit) {
      return numbers.below(a, place(limit));
    }
    if (isFloating(b) && a.constant() instanceof Number limit) {
      return guards.not(numbers.below(b, place(limit) + 1));
    }
    if (b.constant() instanceof Long limit) {
      return numbers.below(a, limit);
    }
    if (a.constant() instanceof Long limit) {
      return limit == Long.MAX_VALUE ? Guards.NEVER : guards.not(numbers.below(b, limit + 1));
    }
    List<Object> key = List.of(a, "<", b);
    Integer known = remembered.get(key);
    if (known == null) {
      known =
          guards.minus(guards.fresh(), remembered.getOrDefault(List.of(b, "<", a), Guards.NEVER));
      remembered.put(key, known);
    }
    return known;
  }

  private boolean areSums(Obj a, Obj b) {
    return values.effort.thorough() && Sums.isInteger(a) && Sums.isInteger(b);
  }

  private static boolean isFloating(Obj obj) {
    return obj.has(Trait.FLOATING) && !obj.has(Trait.INTEGER);
  }

  /** Where a number stands among all doubles. Unlike integers, there are some between 0 and 1. */
  private static long place(Number number) {
    long bits = Double.doubleToLongBits(number.doubleValue());
    return bits < 0 ? -(bits & Long.MAX_VALUE) : bits;
  }
}
