package dev.tenure.checks.flow.conditions;

import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjSet;
import dev.tenure.checks.flow.values.ObjTable;
import dev.tenure.checks.flow.values.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What is known of each number: its range, the limits that it was tested against, and its inputs.
 */
public final class Numbers {
  private static final int MAX_INPUT_DEPTH = 3;

  private record Range(long least, long most) {}

  private final Values values;
  private final Guards guards;
  private final ObjTable<Range> ranges = new ObjTable<>();
  private final ObjTable<TreeMap<Long, Integer>> limits = new ObjTable<>();
  private final ObjTable<List<Obj>> inputs = new ObjTable<>();
  private final ObjSet indices = new ObjSet();

  public Numbers(Values values) {
    this.values = values;
    this.guards = values.guards;
  }

  public long least(Obj number) {
    if (isRanked(number)) {
      return values.rankOf(number);
    }
    Range range = ranges.get(number);
    return range == null ? Long.MIN_VALUE : range.least();
  }

  public long most(Obj number) {
    if (isRanked(number)) {
      return values.rankOf(number);
    }
    Range range = ranges.get(number);
    return range == null ? Long.MAX_VALUE : range.most();
  }

  /** Every constant counts as a number, so that a value equal to one is unequal to the rest. */
  private boolean isRanked(Obj obj) {
    return obj.constant() != null && !values.isNull(obj);
  }

  /** Gives a new number its range. */
  public void bound(Obj number, long least, long most) {
    ranges.put(number, new Range(least, most));
  }

  /** Whether two keys are unequal on every path. */
  public boolean areDifferent(Obj a, Obj b) {
    if (a.constant() != null && b.constant() != null) {
      return !a.equals(b);
    }
    return most(a) < least(b) || most(b) < least(a);
  }

  public void computedFrom(Obj number, List<Obj> operands) {
    inputs.put(number, operands);
  }

  /** Notes that a number, and those that it was computed from, have selected an element. */
  public void markAsIndex(Obj number) {
    markAsIndex(number, 0);
  }

  private void markAsIndex(Obj number, int depth) {
    indices.add(number);
    List<Obj> operands = inputs.get(number);
    if (operands != null && depth < MAX_INPUT_DEPTH) {
      for (Obj operand : operands) {
        markAsIndex(operand, depth + 1);
      }
    }
  }

  public boolean isIndex(Obj number) {
    return indices.contains(number);
  }

  /** The paths on which a number is below a limit: between those for the limits around it. */
  int below(Obj number, long limit) {
    if (most(number) < limit || least(number) >= limit) {
      return most(number) < limit ? Guards.ALWAYS : Guards.NEVER;
    }
    TreeMap<Long, Integer> tested = limits.get(number);
    if (tested == null) {
      tested = new TreeMap<>();
      limits.put(number, tested);
    }
    Map.Entry<Long, Integer> lower = tested.floorEntry(limit);
    if (lower != null && lower.getKey() == limit) {
      return lower.getValue();
    }
    Map.Entry<Long, Integer> upper = tested.ceilingEntry(limit);
    int guard =
        guards.choose(
            guards.fresh(),
            upper == null ? Guards.ALWAYS : upper.getValue(),
            lower == null ? Guards.NEVER : lower.getValue());
    tested.put(limit, guard);
    return guard;
  }
}
