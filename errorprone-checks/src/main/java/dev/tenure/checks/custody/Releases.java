package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import java.util.List;
import java.util.function.Predicate;

/** Applies what a callee releases, and decides how sure its caller can be of that. */
final class Releases {
  private final State state;
  private final Duties duties;
  private final MethodInfo callee;
  private final Summary summary;
  private final List<Effect> effects;
  private final Operands operands;
  private final Site site;

  Releases(
      Calls calls,
      MethodInfo callee,
      Summary summary,
      List<Effect> effects,
      Operands operands,
      Site site) {
    this.state = calls.state;
    this.duties = calls.duties;
    this.callee = callee;
    this.summary = summary;
    this.effects = effects;
    this.operands = operands;
    this.site = site;
  }

  void apply(Effect effect, String family, int paths) {
    Term term = effect.operand(0);
    boolean ofField = hasFieldStep(term);
    boolean isRenewed = ofField && isRenewed(term);
    Thing.Odds odds = oddsOf(effect, family, paths);
    for (Value.Alt alt : state.on(operands.valueOf(term), paths)) {
      Thing.Release release = new Thing.Release(alt.guard(), family, site, odds, !ofField);
      if (isRenewed) {
        alt.thing().releases = Thing.with(alt.thing().releases, release);
        duties.settle(alt.thing(), state.here);
      } else {
        duties.release(alt.thing(), release);
      }
      if (!ofField || alt.thing().isPart) {
        duties.releasedFrom(alt.thing(), release, true);
      }
    }
    if (ofField && !isRenewed) {
      cleanUpOwner(effect, family, paths);
    } else if (odds == Thing.Odds.IF_TESTED) {
      operands.each(term, state.here, duties::settle);
    }
  }

  private Thing.Odds oddsOf(Effect effect, String family, int paths) {
    if (effect.sometimes()) {
      return summary.isInferred() && isWorthAWarning(effect, family)
          ? Thing.Odds.POSSIBLE
          : Thing.Odds.UNKNOWN;
    }
    boolean isOpen =
        !state.guards.implies(state.here, paths)
            && effect.when().stream().anyMatch(this::isForCaller);
    return isOpen ? Thing.Odds.IF_TESTED : Thing.Odds.SURE;
  }

  /**
   * Whether a condition is one of which the caller may know more than the run does: the result, or
   * a flag such as {@code ownsBuffer}. A flag that the callee sets only stops a second release.
   */
  private boolean isForCaller(Condition condition) {
    Term subject = condition.subject();
    return condition.question() == Condition.Question.TRUE
        && (subject.equals(Term.RESULT)
            || (subject.depth() > 0 && !stores(subject, value -> true)));
  }

  /** Whether a release on paths that are not told makes a later use suspect. */
  private boolean isWorthAWarning(Effect effect, String family) {
    Term term = effect.operand(0);
    if (term.depth() == 0) {
      return term.root() == Term.Root.ARGUMENT
          && callee.result().name().equals("void")
          && effect.via().isEmpty();
    }
    Thing owner = operands.valueOf(term.parent()).only();
    boolean isHook = summary.byHooks().contains(term) && owner != null && owner.isThis();
    boolean mayMove =
        Families.isDefinite(family)
            && !Term.isElement(term.lastStep())
            && stores(term, value -> summary.contract().has(Verb.ACQUIRES, value))
            && effects.stream().noneMatch(other -> handsOut(other, term));
    return isHook || mayMove;
  }

  /** The callee does that only where it has kept the value, but its contract does not say so. */
  private static boolean handsOut(Effect effect, Term value) {
    return switch (effect.verb()) {
      case RETURNS, STORES, ADDS, VIEWS -> effect.operand(0).equals(value);
      default -> false;
    };
  }

  /** Whatever its conditions, the call was the caller's part in cleaning the object up. */
  private void cleanUpOwner(Effect effect, String family, int paths) {
    Term term = effect.operand(0);
    Term root = Operands.rootTermOf(term);
    operands.each(term, state.here, duties::settle);
    operands.each(root, state.here, (owner, guard) -> cleanUp(owner, guard, family));
    if (effect.isUnconditional() && term.depth() == 1 && !summary.contract().has(Verb.STORES)) {
      for (Value.Alt owner : state.on(operands.valueOf(root), paths)) {
        Thing.Release release =
            new Thing.Release(owner.guard(), family, site, Thing.Odds.SURE, true);
        owner.thing().silentCleanUps = Thing.with(owner.thing().silentCleanUps, release);
      }
    }
  }

  private void cleanUp(Thing owner, int guard, String family) {
    duties.discharge(owner, guard);
    String kind = family.equals(Families.ANY) ? family : Families.OBJECT;
    Thing.Release release = new Thing.Release(guard, kind, site, Thing.Odds.UNKNOWN, true);
    duties.releasedFrom(owner, release, state.program.endsLife(callee.name()));
  }

  private static boolean hasFieldStep(Term term) {
    return term.depth() > 0 && (!Term.isElement(term.lastStep()) || hasFieldStep(term.parent()));
  }

  /** Whether the callee puts something new where it releases, so that its object lives on. */
  private boolean isRenewed(Term released) {
    for (Term place = released; place.depth() > 0; place = place.parent()) {
      if (stores(
          place, value -> value.root() != Term.Root.NULL && value.root() != Term.Root.NUMBER)) {
        return !state.program.endsLife(callee.name());
      }
    }
    return false;
  }

  private boolean stores(Term place, Predicate<Term> value) {
    for (Effect effect : effects) {
      if (effect.verb() == Verb.STORES
          && effect.operand(1).equals(place)
          && value.test(effect.operand(0))) {
        return true;
      }
    }
    return false;
  }
}
