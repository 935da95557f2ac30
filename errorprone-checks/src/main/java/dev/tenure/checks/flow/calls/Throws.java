package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exceptions that are on their way to a handler. */
public final class Throws {
  /**
   * One exception in flight.
   *
   * @param type its type, or null for any unchecked exception that a call may throw
   * @param exit the throw statement, if it comes from one
   */
  public record Raised(int guard, @Nullable TypeFacts type, Analysis.@Nullable Exit exit) {}

  private final State state;
  private List<Raised> pending = new ArrayList<>();
  private int tries;
  private int catchingUnchecked;

  public Throws(State state) {
    this.state = state;
  }

  /** Starts collecting for a try statement; pass the result to {@link #leave}. */
  public List<Raised> enter() {
    List<Raised> outer = pending;
    pending = new ArrayList<>();
    tries++;
    return outer;
  }

  public List<Raised> leave(List<Raised> outer) {
    List<Raised> inner = pending;
    pending = outer;
    tries--;
    return inner;
  }

  public void watch(Op.Try statement, int change) {
    for (Op.Handler handler : statement.handlers()) {
      catchingUnchecked += takes(handler, null) != Guards.NEVER ? change : 0;
    }
  }

  public List<Raised> pending() {
    return pending;
  }

  public void raise(Raised raised) {
    if (raised.guard() != Guards.NEVER) {
      pending.add(raised);
    }
  }

  /** Splits off the paths on which a call throws, where the code around it could tell. */
  void mayThrow(Callee callee) {
    if (tries > 0) {
      for (TypeFacts type : callee.thrown()) {
        split(type);
      }
    }
    mayFail();
  }

  /**
   * Splits off the paths on which an unchecked exception is thrown here, if one would be caught.
   */
  public void mayFail() {
    if (catchingUnchecked > 0) {
      split(null);
    }
  }

  /** Sends the paths that a call has ended to the handlers of the exception that it declares. */
  void hasThrown(Callee callee, int paths) {
    if (tries > 0) {
      raise(new Raised(paths, callee.thrown().get(0), null));
    }
  }

  /** Ends the paths on which a call never returns. */
  void abandon(int guard) {
    if (catchingUnchecked > 0) {
      raise(new Raised(guard, null, null));
    }
    state.at.here = state.guards.minus(state.at.here, guard);
  }

  private void split(@Nullable TypeFacts type) {
    int thrown = state.guards.and(state.at.here, state.guards.fresh());
    raise(new Raised(thrown, type, null));
    state.at.here = state.guards.minus(state.at.here, thrown);
  }

  /** Takes the exceptions that a handler catches out of those in flight, and gives their paths. */
  public int catchWith(Op.Handler handler) {
    int caught = Guards.NEVER;
    List<Raised> flying = pending;
    pending = new ArrayList<>();
    Map<@Nullable TypeFacts, Integer> taken = new HashMap<>();
    for (Raised raised : flying) {
      Integer chosen = taken.get(raised.type());
      if (chosen == null) {
        chosen = takes(handler, raised.type());
        taken.put(raised.type(), chosen);
      }
      caught = state.guards.or(caught, state.guards.and(raised.guard(), chosen));
      raise(new Raised(state.guards.minus(raised.guard(), chosen), raised.type(), raised.exit()));
    }
    return caught;
  }

  private boolean isError(TypeFacts type) {
    TypeFacts error = state.contracts.typeNamed("java.lang.Error");
    return error != null && type.isSubtypeOf(error);
  }

  private int takes(Op.Handler handler, @Nullable TypeFacts thrown) {
    TypeFacts type =
        thrown != null ? thrown : state.contracts.typeNamed("java.lang.RuntimeException");
    boolean possible = false;
    for (TypeFacts caught : handler.types()) {
      if (type == null || type.isSubtypeOf(caught)) {
        return Guards.ALWAYS;
      }
      possible |= caught.isSubtypeOf(type) || (thrown == null && isError(caught));
    }
    return possible ? state.guards.fresh() : Guards.NEVER;
  }
}
