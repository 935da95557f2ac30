package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Parts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Finds the pairs of lenders that a caller must keep apart: the method borrows from one, reclaims
 * the other, and then needs the loan.
 */
final class Conflicts {
  /** Only the latest reclaims are kept, so that a use takes constant time. */
  private static final int MAX_RECLAIMS = 8;

  /** On these paths, a loan would be dead if its lender were the one reclaimed at the site. */
  record Conflict(Obj lender, Obj reclaimed, int guard, Site site) {}

  private final Guards guards;
  private final Deque<Analysis.Reclaim> reclaims = new ArrayDeque<>();

  Conflicts(Guards guards) {
    this.guards = guards;
  }

  boolean arePossible() {
    return !reclaims.isEmpty();
  }

  void reclaim(Analysis.Reclaim reclaim) {
    if (isNameable(reclaim.lender())) {
      if (reclaims.size() == MAX_RECLAIMS) {
        reclaims.removeFirst();
        guards.limits.reach(Limit.CONTRACT);
      }
      reclaims.add(reclaim);
    }
  }

  /** The conflicts of needing a value now. */
  List<Conflict> of(Parts.Part part) {
    List<Conflict> conflicts = new ArrayList<>(0);
    for (Obj.Loan loan : part.obj().loans()) {
      for (Analysis.Reclaim reclaim : reclaims) {
        if (reclaim.since() <= loan.time()
            && reclaim.time() > Math.max(loan.time(), part.since())
            && areApart(loan, reclaim.lender())) {
          int guard = guards.and(part.guard(), guards.and(loan.guard(), reclaim.guard()));
          conflicts.add(
              new Conflict(loan.lender(), reclaim.lender(), guard, reclaim.event().site()));
        }
      }
    }
    return conflicts;
  }

  /** Whether only a caller can know that a loan made here is of this lender. */
  static boolean areApart(Obj.Loan loan, Obj lender) {
    return loan.site() != null && !loan.lender().equals(lender) && isNameable(loan.lender());
  }

  private static boolean isNameable(Obj lender) {
    Term path = lender.path();
    return path != null && path.isDefinite();
  }
}
