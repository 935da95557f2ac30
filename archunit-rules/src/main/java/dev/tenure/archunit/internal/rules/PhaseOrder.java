package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Types;
import dev.tenure.archunit.internal.roles.DataFlow;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.PooledFields.Column;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.SystemInfo;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Systems run in phase order under one manager. */
public final class PhaseOrder {
  private final Engine engine;
  private final Violations violations;

  private PhaseOrder(Engine engine, Violations violations) {
    this.engine = engine;
    this.violations = violations;
  }

  public static void check(Engine engine, Violations violations) {
    engine.require(RoleKey.SYSTEM, RoleKey.MANAGER, RoleKey.PHASE);
    PhaseOrder rule = new PhaseOrder(engine, violations);
    Set<SystemInfo> inReportedCycle = new HashSet<>();
    for (SystemInfo system : engine.systems().all()) {
      rule.hasPhase(system);
      rule.runsAfterNoLaterPhase(system);
      rule.isInNoCycle(system, inReportedCycle);
    }
    violations.examined(engine.systems().all().size(), "system");
    rule.onlyTheManagerUpdates();
    rule.readsNothingStale();
  }

  private void hasPhase(SystemInfo system) {
    if (system.phaseless() != null) {
      violations.add(
          system.name() + " is a system with no phase",
          system.phaseless(),
          "The manager cannot order it",
          engine.types.isSubtype(system.type(), Tenure.SYSTEM)
              ? "Annotate it with @InPhase, or register it with add(Phase, system)"
              : "Declare its phase, or pass one when it is registered");
    }
  }

  private void runsAfterNoLaterPhase(SystemInfo system) {
    List<SystemInfo> predecessors = engine.systems().predecessors(system);
    for (String named : system.runsAfter()) {
      List<SystemInfo> meant =
          predecessors.stream().filter(each -> engine.types.isSubtype(each.type(), named)).toList();
      // Naming a base class is fine while some of its family can come first.
      if (!meant.isEmpty() && meant.stream().allMatch(each -> each.isLaterThan(system))) {
        violations.add(
            "%s (%s) is declared @RunsAfter %s, of the later phase %s,"
                .formatted(system.name(), system.phaseName(), named, meant.get(0).phaseName()),
            system.location(),
            "Phases come first, so it runs before that system",
            "Move one of the two, or remove the @RunsAfter");
      }
    }
  }

  private void isInNoCycle(SystemInfo system, Set<SystemInfo> reported) {
    List<SystemInfo> path = new ArrayList<>(List.of(system));
    if (!reported.contains(system) && leadsBack(path, new HashSet<>())) {
      reported.addAll(path);
      violations.add(
          path.stream()
              .map(SystemInfo::name)
              .collect(Collectors.joining(" -> ", "@RunsAfter has a cycle, ", ",")),
          system.location(),
          "No order satisfies it",
          "Remove one of the @RunsAfter");
    }
  }

  private boolean leadsBack(List<SystemInfo> path, Set<SystemInfo> visited) {
    SystemInfo last = path.get(path.size() - 1);
    for (SystemInfo next : engine.systems().predecessors(last)) {
      if (next.isLaterThan(last) && !last.runsAfter().contains(next.type())) {
        continue;
      }
      path.add(next);
      if (next.equals(path.get(0)) || (visited.add(next) && leadsBack(path, visited))) {
        return true;
      }
      path.remove(path.size() - 1);
    }
    return false;
  }

  private void onlyTheManagerUpdates() {
    for (Site call : engine.program.sitesOn(type -> engine.roles.is(RoleKey.SYSTEM, type))) {
      if (call.invokes()
          && engine.updates.isUpdate(call.owner(), call.name(), call.descriptor())
          && !engine.registrations.isManager(call.routine().owner())
          && !engine.registrations.likelyManagers().contains(call.owner())
          && !isOnItself(call)
          && !(call.kind() == Kind.LAMBDA && engine.roles.is(RoleKey.SYSTEM, call.lambdaType()))) {
        violations.add(
            call.routine() + " runs a system by calling " + call.target(),
            call.location(),
            "A second scheduler runs it out of phase order, or twice in a frame",
            "Add the system to the one manager and let that tick it");
      }
    }
  }

  /** A bridge method, {@code super.update} or a sub-step. */
  private boolean isOnItself(Site call) {
    return engine.roles.is(RoleKey.SYSTEM, call.routine().owner()) && call.isOnThis();
  }

  private void readsNothingStale() {
    DataFlow flow = new DataFlow(engine);
    for (DataFlow.Usage usage : flow.usages()) {
      SystemInfo reader = usage.system();
      // One accessor may read several columns, which makes one violation.
      for (Site site : usage.reads().values().stream().distinct().toList()) {
        Set<Column> stale = new TreeSet<>();
        Set<String> writers = new TreeSet<>();
        usage
            .reads()
            .forEach(
                (column, at) -> {
                  if (at.equals(site) && !reader.readsLastFrame().contains(column.type())) {
                    for (SystemInfo writer : flow.onlyLaterWriters(reader, column)) {
                      stale.add(column);
                      writers.add(writer.shortName() + " in " + writer.phaseName());
                    }
                  }
                });
        if (!stale.isEmpty()) {
          reportStale(reader, site, stale, writers);
        }
      }
    }
  }

  private void reportStale(SystemInfo reader, Site site, Set<Column> stale, Set<String> writers) {
    violations.add(
        "%s (%s) reads %s, which only later phases write (%s),"
            .formatted(
                reader.name(),
                reader.phaseName(),
                stale.stream().map(Column::toString).collect(Collectors.joining(", ")),
                String.join(", ", writers)),
        site.location(),
        "It sees the values of the frame before",
        "Move it after the writer, or say @ReadsLastFrame(%s.class)"
            .formatted(Types.shortName(stale.iterator().next().type()).replace('$', '.')));
  }
}
