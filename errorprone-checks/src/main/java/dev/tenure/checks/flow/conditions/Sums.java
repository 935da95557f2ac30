package dev.tenure.checks.flow.conditions;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Integers that differ by a constant, so that {@code i == n - 1} is known to end a loop over {@code
 * i < n}. No sum is taken to overflow.
 */
public final class Sums {
  /** A comparison looks back over this many steps of a counter at most. */
  private static final int MAX_STEPS = 16;

  /** A number plus a constant or, with no base, just the constant. */
  private record Sum(@Nullable Obj base, long offset) {
    Sum plus(long more) {
      return new Sum(base, offset + more);
    }
  }

  /** Says that a counter is at least, or at most, where one step took it. */
  private record Bound(Sum stepped, boolean rising, int depth) {}

  private final Values values;
  private final Guards guards;
  private final Cursor at;
  private final Numbers numbers;
  private final Map<Obj, Sum> parts = new HashMap<>();
  private final Map<Sum, Obj> objects = new HashMap<>();
  private final Map<Obj, Bound> counters = new HashMap<>();
  private final Map<List<Obj>, Obj> differences = new HashMap<>();
  private final Map<List<Sum>, Integer> comparisons = new HashMap<>();

  public Sums(Values values, Numbers numbers) {
    this.values = values;
    this.guards = values.guards;
    this.at = values.at;
    this.numbers = numbers;
  }

  static boolean isInteger(Obj obj) {
    Long number = obj.number();
    return number != null ? number == number.intValue() : obj.has(Trait.INTEGER);
  }

  /** Adds a constant to a value, or gives null if it may be an address or is no integer. */
  public @Nullable Value add(Value value, long amount, TypeFacts type) {
    Value.Builder result = values.builder();
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      if (!isInteger(obj)
          || obj.loans().length + obj.views().length + obj.candidates().length > 0) {
        return null;
      }
      result.add(alt.guard(), objectOf(sumOf(obj).plus(amount), type));
    }
    return result.build();
  }

  private Sum sumOf(Obj obj) {
    Long number = obj.number();
    return number != null ? new Sum(null, number) : parts.getOrDefault(obj, new Sum(obj, 0));
  }

  private Obj objectOf(Sum sum, TypeFacts type) {
    Obj base = sum.base();
    Obj obj = base != null && sum.offset() == 0 ? base : objects.get(sum);
    if (obj == null) {
      obj = values.fresh(type);
      if (base == null) {
        numbers.bound(obj, sum.offset(), sum.offset());
      } else {
        numbers.bound(
            obj,
            shifted(numbers.least(base), sum.offset()),
            shifted(numbers.most(base), sum.offset()));
        numbers.computedFrom(obj, List.of(base));
      }
      objects.put(sum, obj);
      parts.put(obj, sum);
    }
    return obj;
  }

  private static long shifted(long limit, long offset) {
    return limit == (int) limit ? limit + offset : limit;
  }

  /**
   * What a variable holds once a value is stored over an old one. The solver runs a loop a few
   * times only, so there a counter's step stands for any number of steps. One that has already
   * served as an index is kept, since the next iteration must find the same element.
   */
  public Value stored(Value value, Value old) {
    if (at.loop == null) {
      return value;
    }
    Value.Builder result = values.builder();
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      long step = parts.containsKey(obj) && !numbers.isIndex(obj) ? stepFrom(old, sumOf(obj)) : 0;
      result.add(alt.guard(), step == 0 ? obj : counter(obj, step > 0));
    }
    return result.build();
  }

  private long stepFrom(Value old, Sum sum) {
    for (Value.Alt alt : old.alts()) {
      Sum before = sumOf(alt.obj());
      if (Objects.equals(before.base(), sum.base()) && before.offset() != sum.offset()) {
        return sum.offset() - before.offset();
      }
    }
    return 0;
  }

  private Obj counter(Obj stepped, boolean rising) {
    Obj counter = values.fresh(stepped.type());
    numbers.bound(
        counter,
        rising ? numbers.least(stepped) : Long.MIN_VALUE,
        rising ? Long.MAX_VALUE : numbers.most(stepped));
    Sum sum = sumOf(stepped);
    Bound earlier = counters.get(sum.base());
    int depth = earlier == null ? 1 : earlier.depth() + 1;
    if (depth <= MAX_STEPS) {
      counters.put(counter, new Bound(sum, rising, depth));
    }
    return counter;
  }

  /** The paths on which one integer is less than another. */
  int less(Obj a, Obj b) {
    return less(sumOf(a), sumOf(b));
  }

  private int less(Sum a, Sum b) {
    Obj left = a.base();
    Obj right = b.base();
    long gap = b.offset() - a.offset();
    if (Objects.equals(left, right)) {
      return gap > 0 ? Guards.ALWAYS : Guards.NEVER;
    }
    Integer known = comparisons.get(List.of(a, b));
    if (known == null) {
      known = bounded(apart(left, right, gap), a, b);
      comparisons.put(List.of(a, b), known);
    }
    return known;
  }

  /** The paths on which the left number minus the right one is below a limit. */
  private int apart(@Nullable Obj left, @Nullable Obj right, long limit) {
    if (left == null || (right != null && differences.containsKey(List.of(right, left)))) {
      return guards.not(apart(right, left, 1 - limit));
    }
    Obj difference =
        right == null
            ? left
            : differences.computeIfAbsent(List.of(left, right), pair -> values.unknown());
    return numbers.below(difference, limit);
  }

  /** Makes a comparison of a counter agree with that of the number that it has passed. */
  private int bounded(int paths, Sum a, Sum b) {
    int less = paths;
    Bound ofA = counters.get(a.base());
    if (ofA != null) {
      int before = less(ofA.stepped().plus(a.offset()), b);
      less = ofA.rising() ? guards.and(less, before) : guards.or(less, before);
    }
    Bound ofB = counters.get(b.base());
    if (ofB != null) {
      int before = less(a, ofB.stepped().plus(b.offset()));
      less = ofB.rising() ? guards.or(less, before) : guards.and(less, before);
    }
    return less;
  }
}
