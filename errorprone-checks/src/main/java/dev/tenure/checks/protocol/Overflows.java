package dev.tenure.checks.protocol;

import dev.tenure.checks.amounts.Amount;
import dev.tenure.checks.amounts.Amounts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a method's requests will not fit. Known sizes are added up. On a stack, one
 * unknown in a size or a loop's count is taken to stay small, and two that multiply are not.
 */
final class Overflows {
  /** The bytes of a stack that nobody has chosen a size for. */
  private static final long DEFAULT_STACK = 64 * 1024;

  /** A request is not small if this many of it fill the stack. */
  private static final int FEW_TURNS = 32;

  private final State state;
  private final Capacities capacities;
  private final Amounts amounts;
  private final List<Request> requests;
  private final Set<Obj> overfull = new HashSet<>();

  Overflows(State state, Capacities capacities, Amounts amounts, List<Request> requests) {
    this.state = state;
    this.capacities = capacities;
    this.amounts = amounts;
    this.requests = requests;
  }

  void report() {
    for (Request request : requests) {
      if (!request.isReported && request.isOnStack()) {
        checkEndlessLoops(request);
      }
      if (!request.isReported && request.isOnStack()) {
        checkData(request);
      }
      if (!request.isReported) {
        checkTotal(request);
      }
    }
  }

  private void checkEndlessLoops(Request request) {
    for (Loop loop : request.repeatedBy) {
      if (request.turnsOf(loop).isEndless() && !request.runsOnceIn(loop)) {
        reportGrowth(Problem.GROWS_IN_LOOP, request, loop, bytesPerTurn(request, loop), "turn");
        return;
      }
    }
  }

  private void checkData(Request request) {
    List<Loop> overData = new ArrayList<>();
    for (Loop loop : request.repeatedBy) {
      Amount turns = request.turnsOf(loop);
      // A loop up to 'width * height' is as good as two.
      for (int i = 0; !turns.isEndless() && i < turns.unknowns(); i++) {
        overData.add(loop);
      }
    }
    Amount size = ownSize(request);
    if ((overData.isEmpty() && size.unknowns() < 2) || !isSmallStack(request)) {
      return;
    }
    if (size.unknowns() >= 2) {
      request.isReported = true;
      String room = room(request, size.factor(), "element");
      report(Problem.SIZE_IS_PRODUCT, request, bytes(size.factor()), room, null);
      return;
    }
    Loop inner = overData.get(0);
    Loop outer = overData.get(overData.size() - 1);
    long perTurn = bytesPerTurn(request, inner);
    boolean isLarge =
        Request.includes(request.onEveryTurnOf, inner)
            && perTurn >= sizeOfStack(request) / FEW_TURNS;
    if (isLarge || (overData.size() > 1 && !request.runsOnceIn(outer))) {
      reportGrowth(Problem.GROWS_WITH_DATA, request, outer, perTurn, "turn");
    } else if (size.unknowns() == 1 && !isKept(request) && !request.runsOnceIn(outer)) {
      reportGrowth(Problem.GROWS_WITH_DATA, request, outer, size.factor(), "element");
    }
  }

  /** Arrays that are built for one native call are usually short, and could not be given back. */
  private boolean isKept(Request request) {
    return request.isKept || (request.loan != null && state.heap.isStored(request.loan));
  }

  private void checkTotal(Request last) {
    Long capacity = capacities.capacityOf(last.lender);
    if (capacity == null || overfull.contains(last.lender)) {
      return;
    }
    Amount total = knownTotal(last);
    for (Request earlier : last.beneath) {
      total = earlier.isReported ? total : total.plus(knownTotal(earlier));
    }
    if (total.factor() > capacity && !isResized(last)) {
      overfull.add(last.lender);
      last.isReported = true;
      String sizes = total.factor() + " of its " + capacity + (last.isOnStack() ? " bytes" : "");
      report(Problem.OVER_CAPACITY, last, last.lender.name(), sizes, null);
    }
  }

  private Amount knownTotal(Request request) {
    Amount size = ownSize(request);
    Amount total = size.unknowns() > 0 ? size : size.times(request.timesWithin(null));
    return total.unknowns() > 0 ? Amount.exactly(0) : total;
  }

  /** A size that a caller passes for its own lender is judged at that call. */
  private Amount ownSize(Request request) {
    boolean isCallers =
        request.parameter() != null
            && request.repeatedBy.isEmpty()
            && capacities.isLeftToCaller(request);
    return isCallers ? Amount.DATA.times(request.unit()) : request.size();
  }

  /** The least that a turn takes if it makes this request. */
  private long bytesPerTurn(Request request, Loop loop) {
    Amount total = Amount.exactly(0);
    for (Request each : requests) {
      if (each.equals(request)
          || (grows(each, request.lender, loop) && Request.includes(each.onEveryTurnOf, loop))) {
        Amount times = each.timesWithin(loop);
        total = total.plus(Amount.exactly(each.size().times(times).factor()));
      }
    }
    return Math.max(1, total.factor());
  }

  private static boolean grows(Request request, Obj lender, Loop loop) {
    return request.lender.equals(lender) && Request.includes(request.repeatedBy, loop);
  }

  /** A stack that the program has made, or made larger, has a size that suits the program. */
  private boolean isSmallStack(Request request) {
    Long capacity = capacities.capacityOf(request.lender);
    boolean isSmall = capacity != null ? capacity <= DEFAULT_STACK : isCallersStack(request);
    return isSmall && !isResized(request);
  }

  private static boolean isCallersStack(Request request) {
    return isThreadsStack(request)
        || (request.lender.owner() == Obj.Owner.CALLER && request.lender.holder() == null);
  }

  private static boolean isThreadsStack(Request request) {
    Term path = request.lender.path();
    return path != null && path.lastStep().equals(Term.PER_THREAD);
  }

  private boolean isResized(Request request) {
    return request.isOnStack()
        && isCallersStack(request)
        && amounts.resizesStack(request.site().source());
  }

  private long sizeOfStack(Request request) {
    Long capacity = capacities.capacityOf(request.lender);
    return capacity != null ? capacity : DEFAULT_STACK;
  }

  /** One finding stands for all that a loop takes from a stack. */
  private void reportGrowth(Problem problem, Request request, Loop loop, long bytes, String unit) {
    for (Request each : requests) {
      each.isReported |= grows(each, request.lender, loop);
    }
    report(problem, request, bytes(bytes) + " for each " + unit, room(request, bytes, unit), loop);
  }

  private String room(Request request, long bytesEach, String unit) {
    long size = sizeOfStack(request);
    long count = size / Math.max(1, bytesEach);
    return "a stack of " + size + " bytes is full after " + count + " " + plural(unit, count);
  }

  private static String bytes(long count) {
    return count + " " + plural("byte", count);
  }

  private static String plural(String noun, long count) {
    return count == 1 ? noun : noun + "s";
  }

  private void report(
      Problem problem, Request request, String subject, String detail, @Nullable Loop loop) {
    Site site = request.site();
    Site inCallee = site.via().isEmpty() ? null : site;
    state.report(
        new Fault(problem, site, subject, detail, loop == null ? null : loop.site(), inCallee));
  }
}
