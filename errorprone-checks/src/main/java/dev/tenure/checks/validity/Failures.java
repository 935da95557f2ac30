package dev.tenure.checks.validity;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds results that may have failed where the code relies on them. */
public final class Failures implements Analysis.OfUses {
  /** A result that may signal failure, where it came from, and the paths that had room for it. */
  private record Attempt(Site site, List<Kept> kept, int hadRoom) {}

  /** A store in a field, which is fine if the method goes on to test it and throws. */
  private record Kept(int guard, Site site, @Nullable Cell cell) {}

  private final State state;
  private final Guards guards;
  private final Map<Obj, Attempt> attempts = new LinkedHashMap<>();
  private final Set<Tree> reported = new HashSet<>();

  private final Room room;

  /** The latest request to a lender, which precedes the result that it may fail to give. */
  private @Nullable Event request;

  public Failures(State state) {
    this.state = state;
    this.room = new Room(state);
    this.guards = state.guards;
  }

  /** The paths on which an object is a failed result that still wants a test. */
  public int failure(Obj obj) {
    Attempt attempt = attempts.get(obj);
    return attempt == null || reported.contains(attempt.site().tree())
        ? Guards.NEVER
        : guards.minus(state.predicates.failure(obj), attempt.hadRoom());
  }

  /** Where a result that may have failed came from. */
  public Site origin(Obj obj) {
    return Objects.requireNonNull(attempts.get(obj)).site();
  }

  @Override
  public void effect(Event event) {
    switch (event.verb()) {
      case FALLIBLE -> {
        Obj result = event.value(0).only();
        if (result != null && !result.has(Trait.VALUE) && !result.has(Trait.INTEGER)) {
          attempts.put(
              result, new Attempt(event.site(), new ArrayList<>(0), roomFor(result, event)));
        }
      }
      case GAUGES -> room.effect(event);
      case RETIRES -> room.freed(event.value(1).only(), event.guard());
      case TAKES -> request = event;
      case TRUSTS -> {
        for (Value.Alt alt : event.value(0).alts()) {
          attempts.remove(alt.obj());
        }
      }
      case RESOLVES -> check(event.value(0), event.guard(), event.subject(), true);
      default -> {}
    }
  }

  public Room room() {
    return room;
  }

  private int roomFor(Obj result, Event event) {
    Obj lender = null;
    if (request != null && request.site().tree().equals(event.site().tree())) {
      lender = request.value(2).only();
    } else if (result.loans().length == 1
        && !result.loans()[0].lender().has(Trait.LENDS_ELEMENTS)) {
      lender = result.loans()[0].lender();
    }
    return lender == null || event.effect().hasConditions() ? Guards.NEVER : room.take(lender);
  }

  @Override
  public void use(Use use) {
    if (!attempts.isEmpty() && use.need() != Need.ALIVE && use.need() != Need.CONTENTS) {
      check(use.value(), use.guard(), use.site(), false);
    }
  }

  private void check(Value value, int guard, Site site, boolean handles) {
    for (Value.Alt alt : attempts.isEmpty() ? new Value.Alt[0] : value.alts()) {
      if (alt.obj().has(Trait.HANDLE) == handles && failure(alt.obj()) != Guards.NEVER) {
        check(alt.obj(), guards.and(guard, alt.guard()), site);
      }
    }
  }

  private void check(Obj obj, int guard, Site site) {
    int failed = failure(obj);
    if (!guards.meet(guard, failed)) {
      return;
    }
    Attempt attempt = Objects.requireNonNull(attempts.get(obj));
    Site at = site;
    for (Kept kept : attempt.kept()) {
      if (guards.meet(kept.guard(), guard)) {
        at = kept.site();
        break;
      }
    }
    Problem unchecked =
        state.predicates.isExamined(obj) ? Problem.TESTED_TOO_LITTLE : Problem.UNCHECKED;
    Problem problem = guards.implies(guard, failed) ? Problem.KNOWN_FAILED : unchecked;
    String subject =
        at.isName() ? at.quote() : obj.name().isEmpty() ? attempt.site().quote() : obj.name();
    String test =
        obj.has(Trait.HANDLE) ? "isNull()" : obj.has(Trait.IN_BAND) ? "valid()" : "!= null";
    reported.add(attempt.site().tree());
    state.report(new Fault(problem, at, subject, test, attempt.site(), null));
  }

  @Override
  public void store(Value holder, @Nullable FieldFacts field, Value value, Site site) {
    Obj base = holder.only();
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      if (field != null && field.acceptsFailure()) {
        // Asking marks the value as examined, so that callers may pass a failed one.
        state.predicates.ask(Condition.Question.NULL, obj);
      } else if (!obj.has(Trait.HANDLE) && attempts.containsKey(obj)) {
        Cell cell = base == null || field == null ? null : base.cell(field.name());
        attempts.get(obj).kept().add(new Kept(guards.and(state.here(), alt.guard()), site, cell));
      }
    }
  }

  @Override
  public void finish(Outcome outcome) {
    int lasting = outcome.lasting();
    for (Map.Entry<Obj, Attempt> attempt : attempts.entrySet()) {
      for (Kept kept : attempt.getValue().kept()) {
        int guard =
            guards.and(guards.and(kept.guard(), lasting), remains(attempt.getKey(), kept.cell()));
        if (guards.meet(guard, failure(attempt.getKey()))) {
          check(attempt.getKey(), kept.guard(), kept.site());
        }
      }
    }
  }

  private int remains(Obj obj, @Nullable Cell cell) {
    int guard = cell == null ? Guards.ALWAYS : Guards.NEVER;
    for (Cell.Entry entry : cell == null ? List.<Cell.Entry>of() : cell.entries()) {
      guard = entry.obj.equals(obj) ? guards.or(guard, entry.guard()) : guard;
    }
    return guard;
  }
}
