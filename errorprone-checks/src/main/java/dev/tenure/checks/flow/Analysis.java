package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One kind of fact, kept up to date as the solver runs. Every guard includes the current place. */
public interface Analysis {
  /** What a use needs of its value. */
  enum Need {
    /** That its loan has not ended and that it did not fail. */
    WHOLE,
    /** The same, in order to free it. */
    FREE,
    /** That its loan has not ended. */
    ALIVE,
    /** That it did not fail. */
    PRESENT,
    /** That no loan that it holds has ended. */
    CONTENTS
  }

  /**
   * A use of a value.
   *
   * @param vague whether it happens in a callee, under a condition that is not known here
   * @param path how the callee gets from the expression at the site to the value; with no steps,
   *     the expression is the value
   */
  record Use(Value value, Need need, int guard, Site site, boolean vague, Term path) {}

  /** An effect of a call, with its operands evaluated. */
  record Event(Effect effect, List<Value> values, int guard, Site site, Site subject) {
    public Verb verb() {
      return effect.verb();
    }

    public Value value(int index) {
      return values.get(index);
    }

    /** Whether the callee does this on all of its paths, or on all where the subject exists. */
    public boolean certain() {
      return effect.isCertain();
    }
  }

  /** The end of every loan that a lender has made from some time on. */
  record Reclaim(Obj lender, int since, int time, int guard, Event event) {}

  /** A way out of the method. The site of an exit with a value is that of the value. */
  record Exit(int guard, @Nullable Value value, Site site, boolean thrown) {}

  /**
   * How the method ended.
   *
   * @param normal the paths that return
   * @param unfinished the paths that were still in a loop when the solver stopped following them
   * @param lasting the paths that return, and those that stay in a loop that has no way out
   */
  record Outcome(List<Exit> exits, int normal, int unfinished, int lasting) {}

  /** An analysis that also hears of every use, by far the most frequent event. */
  interface OfUses extends Analysis {
    void use(Use use);
  }

  /** An analysis that also hears of each way that some path takes at a jump. */
  interface OfJumps extends Analysis {
    /** Gives false to drop the paths that go this way. */
    boolean jump(Op.Jump jump, boolean taken);
  }

  /** An analysis that, once it has asked to, also hears of arithmetic and comparisons. */
  interface OfOperators extends Analysis {
    void computed(Op.Operator operator, Value left, Value right, Value result);
  }

  default void effect(Event event) {}

  default void reclaim(Reclaim reclaim) {}

  /** The source assigns a value to a field or an element. */
  default void store(Value holder, @Nullable FieldFacts field, Value value, Site site) {}

  /** The source assigns a value to a variable that was declared earlier. */
  default void assign(int register, Value value) {}

  /** The paths at the current place are about to run a loop's body again. */
  default void repeat(Loop loop) {}

  /** The paths on which this analysis knows a handle to be stale. */
  default int stale(Obj handle) {
    return Guards.NEVER;
  }

  default void finish(Outcome outcome) {}
}
