package dev.tenure.checks.summary;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.javac.Carriers;
import org.jspecify.annotations.Nullable;

/**
 * Which of a caller's objects a contract speaks of. Whatever it says, every caller replays and
 * passes on, so a word too many costs far more than the word.
 */
final class Relevance {
  private final Carriers carriers;

  Relevance(Carriers carriers) {
    this.carriers = carriers;
  }

  boolean isMadeForLoans(Obj obj) {
    return obj.mayHoldLoans() || obj.has(Trait.LENDER) || carriers.isMadeForLoans(obj.type());
  }

  /** Whether an object is reached through a field that is {@link FieldFacts#barren}. */
  private static boolean isBarren(Obj part) {
    for (Obj obj = part; obj != null; obj = obj.holder()) {
      FieldFacts field = obj.field();
      if (field != null && field.barren()) {
        return true;
      }
    }
    return false;
  }

  /** Depth is for what matters most. */
  boolean isWorthNaming(Obj obj) {
    Term path = obj.path();
    if (path == null
        || obj.isThis()
        || obj.has(Trait.VALUE)
        || (obj.holder() == null && obj.owner() == Obj.Owner.STATIC)) {
      return false;
    }
    if (isMadeForLoans(obj)) {
      return true;
    }
    boolean element = Term.isElement(path.lastStep());
    if (isBarren(obj) || (element && !carriers.mayCarry(obj.type()))) {
      return false;
    }
    int depth = path.depth() - (element ? 1 : 0);
    return depth == 0
        || (depth == 1
            && obj.owner() != Obj.Owner.STATIC
            && (carriers.isWide()
                || obj.has(Trait.CONTAINER)
                || element
                || path.lastStep().startsWith(FieldFacts.CAPTURED)
                || obj.has(Trait.INTEGER)));
  }

  /** Whether to tell of a use of an object, or of all that it holds. */
  boolean isWorthTellingOfUse(Obj obj, boolean contents) {
    boolean cannotBeALoan =
        !carriers.isWide()
            && obj.holder() != null
            && obj.has(Trait.CONTAINER)
            && !isMadeForLoans(obj);
    return (contents || !cannotBeALoan) && isWorthNaming(obj);
  }

  /** Whether a caller might know a loan, or a flag about one, to be in a field or an element. */
  boolean isWorthOverwriting(Obj holder, @Nullable FieldFacts field, boolean touchesLender) {
    Term path = holder.path();
    int depth = path == null ? 0 : path.depth();
    if (field == null) {
      return depth <= 2 && !isBarren(holder);
    }
    if (field.type().has(Trait.BOOLEAN)) {
      return depth == 0 && touchesLender;
    }
    return carriers.isMadeForLoans(field.type())
        || (depth == 0
            && !field.type().has(Trait.INTEGER)
            && (carriers.isWide() || field.type().has(Trait.LOANABLE))
            && carriers.mayCarry(field.type()));
  }
}
