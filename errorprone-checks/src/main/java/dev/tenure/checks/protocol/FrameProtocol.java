package dev.tenure.checks.protocol;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Requirement;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Frames;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Parts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds allocations outside a frame, frames that are ended on some paths only, and bad constants.
 */
public final class FrameProtocol implements Analysis.OfUses {
  /** The paths on which a lender is between frames, and where that began. */
  private record Closed(int guard, Site site) {}

  private final State state;
  private final Guards guards;
  private final Map<Obj, Closed> closed = new HashMap<>();
  private final Set<Tree> blamed = new HashSet<>();

  public FrameProtocol(State state) {
    this.state = state;
    this.guards = state.guards;
  }

  /** The paths on which a lender is known to be between frames. */
  public int closed(Obj lender) {
    Closed known = closed.get(lender);
    return known == null ? Guards.NEVER : known.guard();
  }

  @Override
  public void effect(Event event) {
    switch (event.verb()) {
      case FINISHES, PUSHES, NEEDS_FRAME -> {
        for (Value.Alt alt : event.value(0).alts()) {
          onLender(event, alt.obj(), guards.and(event.guard(), alt.guard()));
        }
      }
      case REQUIRES -> require(event);
      default -> {}
    }
  }

  private void onLender(Event event, Obj lender, int guard) {
    Closed known = closed.get(lender);
    if (event.verb() == Verb.FINISHES) {
      closed.put(lender, new Closed(guards.or(closed(lender), guard), event.site()));
    } else if (known != null && event.verb() == Verb.PUSHES) {
      closed.put(lender, new Closed(guards.minus(known.guard(), guard), known.site()));
    } else if (known != null
        && guard != Guards.NEVER
        && !state.runsLater()
        && guards.implies(guard, known.guard())
        && blamed.add(known.site().tree())) {
      state.report(
          new Fault(Problem.OUTSIDE_FRAME, event.site(), lender.name(), "", null, known.site()));
    }
  }

  /** Code that the analysis cannot see may begin a frame on whatever it is handed. */
  @Override
  public void use(Use use) {
    if (use.need() == Need.CONTENTS && !closed.isEmpty()) {
      for (Value.Alt alt : use.value().alts()) {
        closed
            .keySet()
            .removeIf(lender -> lender.equals(alt.obj()) || alt.obj().equals(lender.holder()));
      }
    }
  }

  private void require(Event event) {
    Requirement requirement = Requirement.named(event.effect().operand(1).name());
    for (Value.Alt alt : event.value(0).alts()) {
      Long number = alt.obj().number();
      // One of several values counts only outside a loop, whose counter's start is no constant.
      boolean constant = event.value(0).only() != null || state.loop() == null;
      if (number != null
          && requirement != null
          && constant
          && !requirement.isMetBy(number)
          && guards.meet(event.guard(), alt.guard())) {
        state.report(
            new Fault(
                Problem.INVALID_ARGUMENT,
                event.subject(),
                number.toString(),
                requirement.description(),
                event.site(),
                null));
      }
    }
  }

  @Override
  public void finish(Outcome outcome) {
    for (Frames.Frame frame : state.frames.all()) {
      // A frame that one call opens and ends is the callee's business.
      Site end = frame.end();
      boolean foreign = end != null && end.tree().equals(frame.site.tree());
      if (guards.meet(endedForGood(frame), outcome.normal()) && !foreign && !isStored(frame)) {
        Exit leak = leak(frame, outcome);
        if (leak != null && blamed.add(frame.site.tree())) {
          String exit = leak.site().location();
          state.report(
              new Fault(
                  Problem.UNBALANCED, frame.site, frame.lender.name(), exit, null, frame.end()));
        }
      }
    }
  }

  /** A frame that gives way to a new one leaves the lender as open as one that is not ended. */
  private int endedForGood(Frames.Frame frame) {
    int ended = frame.ended();
    for (Frames.Frame later : state.frames.on(frame.lender)) {
      if (later.time > frame.time && !later.isMark()) {
        ended = guards.minus(ended, later.open());
      }
    }
    return ended;
  }

  /** A normal exit that leaves the frame open and does not hand it to the caller. */
  private @Nullable Exit leak(Frames.Frame frame, Outcome outcome) {
    int open = guards.and(frame.open(), outcome.normal());
    for (Exit exit : open == Guards.NEVER ? List.<Exit>of() : outcome.exits()) {
      if (!exit.thrown() && guards.meet(open, exit.guard()) && !returns(exit, frame)) {
        return exit;
      }
    }
    return null;
  }

  private boolean returns(Exit exit, Frames.Frame frame) {
    Value value = exit.value();
    for (Parts.Part part :
        value == null
            ? List.<Parts.Part>of()
            : Parts.of(guards, value, exit.guard(), Parts.Depth.CONTENTS)) {
      boolean isItself = value != null && value.only() != null && part.obj().equals(value.only());
      if (part.obj().equals(frame.token)
          || (part.obj().equals(frame.lender) && (isItself || part.stored() != null))) {
        return true;
      }
    }
    return false;
  }

  /** A scope that is put in a field is ended by whoever reads it there. */
  private boolean isStored(Frames.Frame frame) {
    for (Obj holder : frame.open() == Guards.NEVER ? List.<Obj>of() : state.reachable()) {
      for (Cell cell : holder.cells()) {
        for (Cell.Entry entry : cell.entries()) {
          if (entry.obj.equals(frame.token)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
