package dev.tenure.checks.validity;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.IndirectCall;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds handles that are resolved or freed after their object is gone. */
public final class Handles implements Analysis {
  /** The freeing of one handle or, with none, of all that a pool had issued by then. */
  private static final class Retirement {
    final @Nullable Obj handle;
    final Obj pool;
    final int time;
    final Site site;
    int guard;

    Retirement(@Nullable Obj handle, Obj pool, int time, int guard, Site site) {
      this.handle = handle;
      this.pool = pool;
      this.time = time;
      this.guard = guard;
      this.site = site;
    }
  }

  private final State state;
  private final Guards guards;
  private final Map<Obj, List<Retirement>> byHandle = new HashMap<>();
  private final List<Retirement> sweeps = new ArrayList<>();
  private final Map<Obj, Site> origins = new HashMap<>();
  private final Set<Tree> blamed = new HashSet<>();

  /** For each free, its fault, unless some visit of it found the handle alive. */
  private final Map<Tree, Optional<Fault>> secondFrees = new LinkedHashMap<>();

  public Handles(State state) {
    this.state = state;
    this.guards = state.guards;
  }

  @Override
  public void effect(Event event) {
    switch (event.verb()) {
      case FALLIBLE -> {
        Obj handle = event.value(0).only();
        if (handle != null && handle.has(Trait.HANDLE)) {
          origins.put(handle, event.site());
        }
      }
      case RESOLVES -> resolve(event);
      case RETIRES -> retire(event);
      case RETIRES_ALL -> {
        for (Value.Alt pool : event.value(0).alts()) {
          int guard = guards.and(event.guard(), pool.guard());
          sweeps.add(new Retirement(null, pool.obj(), state.tick(), guard, event.site()));
        }
      }
      case REVIVES -> revive(event);
      default -> {}
    }
  }

  private List<Retirement> retirements(Obj handle) {
    List<Retirement> all = new ArrayList<>(byHandle.getOrDefault(handle, List.of()));
    for (Retirement sweep : sweeps) {
      if (sweep.time > handle.born && handle.constant() == null) {
        all.add(sweep);
      }
    }
    return all;
  }

  @Override
  public int stale(Obj handle) {
    int stale = Guards.NEVER;
    for (Retirement retirement : byHandle.getOrDefault(handle, List.of())) {
      stale = guards.or(stale, retirement.guard);
    }
    for (Retirement sweep : sweeps) {

      if (sweep.time > handle.born) {
        stale = guards.or(stale, sweep.guard);
      }
    }
    return stale;
  }

  /** The paths on which a retirement concerns the pool of an event; with no pool, any does. */
  private int concerns(Retirement retirement, Event event) {
    int guard = Guards.NEVER;
    for (Value.Alt pool : event.value(1).alts()) {
      boolean any = state.isNull(pool.obj()) || state.isNull(retirement.pool);
      if (pool.obj().equals(retirement.pool) || (any && retirement.handle != null)) {
        guard = guards.or(guard, pool.guard());
      }
    }
    return guards.and(guard, retirement.guard);
  }

  private void resolve(Event event) {
    for (Value.Alt alt : state.runsLater() ? new Value.Alt[0] : event.value(0).alts()) {
      int guard = guards.and(event.guard(), alt.guard());
      for (Retirement retirement : retirements(alt.obj())) {
        if (guards.meet(guard, concerns(retirement, event))) {
          if (blamed.add(retirement.site.tree()) || retirement.handle == null) {
            state.report(fault(Problem.STALE_HANDLE, event, alt.obj(), retirement));
          }
          return;
        }
      }
    }
  }

  private Fault fault(Problem problem, Event event, Obj handle, Retirement retirement) {
    IndirectCall call = state.at.indirectCall;
    Site at = call != null && retirement.time < call.started() ? call.site() : event.subject();
    String subject =
        event.subject().isName() || handle.name().isEmpty()
            ? event.subject().quote()
            : handle.name();
    return new Fault(
        problem, at, subject, retirement.pool.name(), origins.get(handle), retirement.site);
  }

  private void retire(Event event) {
    int alive = event.guard();
    Fault fault = null;
    for (Value.Alt alt : event.value(0).alts()) {
      for (Retirement earlier : byHandle.getOrDefault(alt.obj(), List.of())) {
        int stale = guards.and(alt.guard(), concerns(earlier, event));
        fault =
            fault == null && guards.meet(alive, stale)
                ? fault(Problem.HANDLE_FREED_TWICE, event, alt.obj(), earlier)
                : fault;
        alive = guards.minus(alive, stale);
      }
    }
    Tree place = event.site().tree();
    if (alive != Guards.NEVER || state.runsLater()) {
      secondFrees.put(place, Optional.empty());
    } else {
      secondFrees.putIfAbsent(place, Optional.ofNullable(fault));
    }
    for (Value.Alt alt : event.value(0).alts()) {
      for (Value.Alt pool : event.value(1).alts()) {
        int guard = guards.and(event.guard(), guards.and(alt.guard(), pool.guard()));
        if (guard != Guards.NEVER
            && alt.obj().constant() == null
            && !alt.obj().has(Trait.INVALID)) {
          byHandle
              .computeIfAbsent(alt.obj(), handle -> new ArrayList<>())
              .add(new Retirement(alt.obj(), pool.obj(), state.tick(), guard, event.site()));
        }
      }
    }
  }

  /** Restoring a pool may bring any handle back, whichever alias of the pool freed it. */
  private void revive(Event event) {
    List<Retirement> all = new ArrayList<>(sweeps);
    for (List<Retirement> some : byHandle.values()) {
      all.addAll(some);
    }
    int guard = event.effect().sometimes() ? state.here() : event.guard();
    for (Retirement retirement : all) {
      retirement.guard = guards.minus(retirement.guard, guard);
    }
  }

  @Override
  public void finish(Outcome outcome) {
    for (Optional<Fault> fault : secondFrees.values()) {
      if (fault.isPresent()) {
        state.report(fault.get());
      }
    }
  }
}
