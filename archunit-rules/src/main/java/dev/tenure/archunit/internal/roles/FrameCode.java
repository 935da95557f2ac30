package dev.tenure.archunit.internal.roles;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What runs each frame outside any phase: modules' updates, and the loop around the tick. */
public final class FrameCode {
  private final Engine engine;
  private final Set<Site> sites = new LinkedHashSet<>();
  private final Set<Site> ticks = new HashSet<>();

  FrameCode(Engine engine) {
    this.engine = engine;
    engine.program.sitesOn(Tenure.MANAGER).stream()
        .filter(site -> site.name().startsWith("update"))
        .forEach(this::around);
    for (Site run : engine.registrations.ownManagersUpdates()) {
      engine.program.callers(run.routine()).forEach(this::around);
    }
  }

  /** The sites that stand beside a tick. */
  public Set<Site> sites() {
    return sites;
  }

  /** The routines that those sites call, and the modules' updates. */
  public List<Routine> routines() {
    List<Routine> routines = new ArrayList<>();
    sites.stream()
        .filter(site -> site.invokes() && !ticks.contains(site))
        .forEach(site -> routines.addAll(engine.program.targets(site)));
    for (ClassCode code : engine.program.classes()) {
      if (engine.roles.is(RoleKey.MODULE, code.name())) {
        code.routines().stream()
            .filter(each -> each.name().equals("update"))
            .forEach(routines::add);
      }
    }
    return routines;
  }

  /** Climbs from a tick through its callers, as far as the code that sets the game up. */
  private void around(Site tick) {
    if (!ticks.add(tick)) {
      return;
    }
    Routine routine = tick.routine();
    if (routine.repeats(tick)) {
      routine.sites().stream().filter(site -> routine.shareALoop(site, tick)).forEach(sites::add);
    } else if (!Liveness.isMain(routine) && !setsUp(routine)) {
      sites.addAll(routine.sites());
    }
    if (!setsUp(routine)) {
      engine.program.callers(routine).stream()
          // Above a loop, only another loop is still the frame.
          .filter(caller -> !routine.repeats(tick) || caller.routine().repeats(caller))
          .forEach(this::around);
    }
  }

  private boolean setsUp(Routine routine) {
    return routine.sites().stream()
        .anyMatch(
            site ->
                site.owner().equals(Tenure.RUNTIME)
                    && (site.constructs() || site.name().equals("initializeAll")));
  }
}
