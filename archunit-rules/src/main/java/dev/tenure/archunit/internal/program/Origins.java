package dev.tenure.archunit.internal.program;

import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Use.Calls;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a value comes from, followed backwards through parameters, fields and results. */
public final class Origins {
  private static final int BUDGET = 300;

  private record Step(Site site, @Nullable Calls calls) {}

  private final Program program;
  private final Predicate<Site> stopAt;
  private final Set<Step> seen = new LinkedHashSet<>();
  private final Deque<Step> work = new ArrayDeque<>();
  private final Set<Site> ends = new LinkedHashSet<>();

  private Origins(Program program, Predicate<Site> stopAt) {
    this.program = program;
    this.stopAt = stopAt;
  }

  /** Follows values back until {@code stopAt} accepts a site or the trail ends. */
  public static Origins of(
      Program program, List<Site> values, @Nullable Calls calls, Predicate<Site> stopAt) {
    Origins origins = new Origins(program, stopAt);
    origins.offer(values, calls);
    while (!origins.work.isEmpty()) {
      Step step = origins.work.remove();
      if (origins.seen.size() > BUDGET || !origins.follow(step.site(), step.calls())) {
        origins.ends.add(step.site());
      }
    }
    return origins;
  }

  /** The sites that were accepted, and those behind which nothing can be seen. */
  public Set<Site> ends() {
    return ends;
  }

  /** Every site on the way, each of which may be the same object. */
  public List<Site> aliases() {
    return seen.stream().map(Step::site).distinct().toList();
  }

  /** How much work it took. */
  int steps() {
    return seen.size();
  }

  boolean gaveUp() {
    return seen.size() > BUDGET;
  }

  private void offer(List<Site> values, @Nullable Calls calls) {
    for (Site value : values) {
      Step step = new Step(value, calls);
      if (seen.add(step)) {
        work.add(step);
      }
    }
  }

  private boolean follow(Site site, @Nullable Calls calls) {
    if (stopAt.test(site)) {
      return false;
    }
    return switch (site.kind()) {
      case PARAMETER -> toCallers(site, calls);
      case READ -> toWrites(site);
      case CALL -> toResults(site, calls);
      default -> false;
    };
  }

  private boolean toCallers(Site parameter, @Nullable Calls calls) {
    List<Site> callers =
        calls == null ? program.callers(parameter.routine()) : List.of(calls.call());
    if (seen.size() + callers.size() > BUDGET) {
      return false;
    }
    boolean complete = !callers.isEmpty();
    for (Site caller : callers) {
      // A lambda supplies only what it captured; the rest comes from whoever runs it.
      if (caller.constructs() || parameter.position() >= caller.operandCount()) {
        complete = false;
      } else {
        offer(caller.operand(parameter.position()), calls == null ? null : calls.outer());
      }
    }
    return complete;
  }

  private boolean toWrites(Site read) {
    List<Site> writes = program.accesses(program.fieldOwner(read), read.name(), Kind.WRITE);
    writes.forEach(write -> offer(write.operand(write.operandCount() - 1), null));
    return !writes.isEmpty();
  }

  private boolean toResults(Site call, @Nullable Calls calls) {
    if (call.owner().equals("java.util.Objects") && call.name().equals("requireNonNull")) {
      offer(call.operand(0), calls);
      return true;
    }
    List<Site> results = new ArrayList<>();
    // Any of a library's own classes may stand behind one of its types.
    if (program.contains(call.owner()) && seen.size() + program.targets(call).size() <= BUDGET) {
      for (Routine target : program.targets(call)) {
        target.sites(Kind.RETURN).forEach(exit -> results.addAll(exit.operand(0)));
      }
    }
    offer(results, Flow.enter(call, calls));
    return !results.isEmpty();
  }
}
