package dev.tenure.checks.protocol;

import com.sun.source.tree.MethodInvocationTree;
import dev.tenure.checks.amounts.Amount;
import dev.tenure.checks.amounts.Amounts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One place that takes room from one lender, however often the solver comes by. */
final class Request {
  final Obj lender;

  /** The first time that it was made. */
  final Analysis.Event event;

  final int firstTime;

  /** The earlier requests that are surely still in the lender when this one is made. */
  final List<Request> beneath = new ArrayList<>(0);

  /** The loops in which it is made again while the last one is still there, innermost first. */
  final List<Loop> repeatedBy = new ArrayList<>(0);

  /** The loops that make it on every turn. */
  final List<Loop> onEveryTurnOf = new ArrayList<>(0);

  /** The paths that make it, or that come to a loop which makes it on every turn. */
  int reached;

  /** When it was last made, on which paths, and on which of them it has been given back since. */
  int time;

  int guard;
  int reclaimed = Guards.NEVER;

  @Nullable Obj loan;
  boolean isKept;
  boolean isReported;

  private final Amounts amounts;
  private @Nullable Amount size;

  Request(Obj lender, Analysis.Event event, int time, Amounts amounts) {
    this.lender = lender;
    this.event = event;
    this.firstTime = time;
    this.time = time;
    this.guard = event.guard();
    this.reached = event.guard();
    this.amounts = amounts;
  }

  Site site() {
    return event.site();
  }

  boolean isOnStack() {
    return lender.has(Trait.STACK);
  }

  static boolean includes(List<Loop> loops, Loop loop) {
    for (Loop each : loops) {
      if (each.site().isAt(loop.site())) {
        return true;
      }
    }
    return false;
  }

  /** The parameter of the method that is its count, if one is. */
  @Nullable Obj parameter() {
    Obj count = event.value(0).only();
    Term path = count == null ? null : count.path();
    return path != null && path.root() == Term.Root.ARGUMENT && path.depth() == 0 ? count : null;
  }

  /** What it takes each time. */
  Amount size() {
    if (size == null) {
      size = operand(0).times(unit());
    }
    return size;
  }

  Amount unit() {
    return operand(1);
  }

  private Amount operand(int index) {
    Long number = event.value(index).number();
    if (number != null) {
      return Amount.exactly(Math.max(0, number));
    }
    Term term = event.effect().operand(index);
    if (term.root() == Term.Root.TEMPORARY || !isOnStack()) {
      return Amount.DATA;
    }
    // A method reference has no expressions for its arguments.
    if (term.depth() > 0 || event.subject().tree().equals(site().tree())) {
      return Amount.FEW;
    } else if (index == 0) {
      return amounts.sizeOf(site().source(), event.subject().tree());
    }
    return site().tree() instanceof MethodInvocationTree call
            && term.root() == Term.Root.ARGUMENT
            && term.number() < call.getArguments().size()
        ? amounts.sizeOf(site().source(), call.getArguments().get(term.number()))
        : Amount.FEW;
  }

  /** How often a loop runs. Only a stack is small enough for an estimate to matter. */
  Amount turnsOf(Loop loop) {
    if (loop.count() >= 0) {
      return Amount.exactly(loop.count());
    }
    return isOnStack() ? amounts.turnsOf(loop.site().source(), loop.site().tree()) : Amount.FEW;
  }

  boolean runsOnceIn(Loop loop) {
    return amounts.runsOnce(site().source(), site().tree(), loop.site().tree());
  }

  /** How often it is surely made in one turn of a loop or, given none, in the whole method. */
  Amount timesWithin(@Nullable Loop outer) {
    Amount times = Amount.exactly(1);
    for (Loop loop : repeatedBy) {
      if (outer != null && loop.site().isAt(outer.site())) {
        break;
      } else if (includes(onEveryTurnOf, loop)) {
        times = times.times(turnsOf(loop));
      }
    }
    return times;
  }
}
