package dev.tenure.checks.summary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Orders units so that callees come first, with no recursion: call chains can be very long. */
final class Cycles {
  private int counter;

  /** What to do with units as the search reaches them. */
  interface Visitor {
    /** Fills in the unit's callees. */
    void open(Unit unit);

    /** Solves units that call each other, or one that is in no cycle. */
    void close(List<Unit> cycle);
  }

  /** Tarjan's algorithm, from one unit. */
  void search(Unit start, Visitor visitor) {
    Deque<Unit> path = new ArrayDeque<>();
    Deque<Unit> open = new ArrayDeque<>();
    enter(start, path, open, visitor);
    while (!path.isEmpty()) {
      Unit unit = path.element();
      if (unit.nextCallee < unit.callees.size()) {
        Unit callee = unit.callees.get(unit.nextCallee++);
        if (callee.order == 0) {
          enter(callee, path, open, visitor);
        } else if (!callee.solved) {
          unit.lowest = Math.min(unit.lowest, callee.order);
        }
        continue;
      }
      path.pop();
      if (unit.lowest == unit.order) {
        List<Unit> cycle = new ArrayList<>();
        do {
          cycle.add(open.pop());
        } while (!cycle.get(cycle.size() - 1).equals(unit));
        visitor.close(cycle);
      } else {
        path.element().lowest = Math.min(path.element().lowest, unit.lowest);
      }
    }
  }

  private void enter(Unit unit, Deque<Unit> path, Deque<Unit> open, Visitor visitor) {
    unit.order = ++counter;
    unit.lowest = unit.order;
    path.push(unit);
    open.push(unit);
    visitor.open(unit);
  }
}
