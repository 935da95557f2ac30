package dev.tenure.archunit.internal.roles;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Reach.Foreign;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.roles.PooledFields.Access;
import dev.tenure.archunit.internal.roles.PooledFields.Column;
import dev.tenure.archunit.internal.roles.PooledFields.Mode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Which system reads and writes which pooled field. What accuses a system is certain; what would
 * excuse it need only be possible.
 */
public final class DataFlow {
  /** One system's share. Each read has the first place at which it happens. */
  public record Usage(
      SystemInfo system, Map<Column, Site> reads, Set<Column> writes, Set<Column> mayWrite) {}

  private final Engine engine;
  private final PooledFields fields;
  private final Set<Routine> bodies = new HashSet<>();
  private final List<Usage> usages = new ArrayList<>();
  private final Set<Column> writtenBetweenTicks = new TreeSet<>();

  public DataFlow(Engine engine) {
    this.engine = engine;
    this.fields = new PooledFields(engine);
    if (fields.isEmpty()) {
      return;
    }
    List<SystemInfo> systems = engine.systems().all();
    systems.forEach(system -> bodies.addAll(system.bodies()));
    List<Reach> certain = systems.stream().map(this::certainReach).toList();
    // A lambda that a system writes is that system's; any other may be a listener.
    List<Site> listeners =
        engine.program.lambdas().stream()
            .filter(site -> certain.stream().noneMatch(reach -> reach.contains(site.routine())))
            .filter(site -> !engine.roles.is(RoleKey.SYSTEM, site.lambdaType()))
            .toList();
    for (int i = 0; i < systems.size(); i++) {
      SystemInfo system = systems.get(i);
      Map<Column, Site> reads = new TreeMap<>();
      Set<Column> writes = new TreeSet<>();
      for (Access access : fields.in(certain.get(i))) {
        if (access.mode() == Mode.READ) {
          reads.putIfAbsent(access.column(), access.site());
        } else if (access.mode() == Mode.WRITE) {
          writes.add(access.column());
        }
      }
      Reach possible = reach(Foreign.POSSIBLE);
      possible.assume(system.type());
      system.bodies().forEach(possible::run);
      runUsed(listeners, possible);
      usages.add(new Usage(system, reads, writes, writesIn(possible)));
    }
    Reach betweenTicks = reach(Foreign.POSSIBLE);
    FrameCode frame = new FrameCode(engine);
    frame.routines().stream().filter(each -> !fields.isGenerated(each)).forEach(betweenTicks::run);
    frame.sites().stream()
        .flatMap(
            site -> fields.in(site.routine()).stream().filter(each -> each.site().equals(site)))
        .filter(access -> access.mode() != Mode.READ)
        .forEach(access -> writtenBetweenTicks.add(access.column()));
    writtenBetweenTicks.addAll(writesIn(betweenTicks));
  }

  public List<Usage> usages() {
    return usages;
  }

  /** The systems that write a column, if all that may write it run in later phases than this. */
  public List<SystemInfo> onlyLaterWriters(SystemInfo reader, Column column) {
    boolean fresh =
        writtenBetweenTicks.contains(column)
            || usages.stream()
                .anyMatch(
                    other ->
                        (other.mayWrite().contains(column) || other.writes().contains(column))
                            && !other.system().isLaterThan(reader));
    return fresh ? List.of() : writers(column);
  }

  public List<SystemInfo> writers(Column column) {
    return usages.stream()
        .filter(each -> each.writes().contains(column))
        .map(Usage::system)
        .toList();
  }

  private Reach reach(Foreign foreign) {
    return engine.reach(
        foreign, routine -> fields.isGenerated(routine) || isAnotherSystem(routine));
  }

  /** A method that a reference makes a system of may also be called as a helper. */
  private boolean isAnotherSystem(Routine routine) {
    return bodies.contains(routine)
        && (routine.isSynthetic()
            || engine.updates.isUpdate(routine.owner(), routine.name(), routine.descriptor()));
  }

  private Reach certainReach(SystemInfo system) {
    Reach reach = reach(Foreign.CERTAIN);
    reach.assume(system.type());
    List<Site> ownLambdas = new ArrayList<>();
    for (String name : engine.types.hierarchy(system.type())) {
      ClassCode code = engine.program.find(name);
      for (Routine routine : code == null ? List.<Routine>of() : code.routines()) {
        if (routine.isConstructor()) {
          routine.sites(Site.Kind.NEW).forEach(site -> reach.assume(site.owner()));
          routine.sites(Site.Kind.LAMBDA).stream()
              .filter(DataFlow::isKept)
              .forEach(ownLambdas::add);
        }
        // An override may call the update that it inherits.
        if (system.lambda() == null
            && bodies.contains(routine)
            && isCalledAsSuper(routine, system)) {
          reach.run(routine);
        }
      }
    }
    system.bodies().forEach(reach::run);
    runUsed(ownLambdas, reach);
    return reach;
  }

  private boolean isCalledAsSuper(Routine inherited, SystemInfo system) {
    return engine.program.callers(inherited).stream()
        .anyMatch(
            call ->
                !call.isVirtual() && engine.types.isSubtype(system.type(), call.routine().owner()));
  }

  private static boolean isKept(Site lambda) {
    return lambda.uses().stream().anyMatch(use -> use.site().kind() == Site.Kind.WRITE);
  }

  private Set<Column> writesIn(Reach reach) {
    Set<Column> written = new TreeSet<>();
    for (Access access : fields.in(reach)) {
      if (access.mode() != Mode.READ) {
        written.add(access.column());
      }
    }
    return written;
  }

  /** Runs each lambda whose interface the reached code calls or passes on. */
  private void runUsed(List<Site> lambdas, Reach reach) {
    for (int before = -1; before < reach.routines().size(); ) {
      before = reach.routines().size();
      Set<String> used = new HashSet<>();
      for (Routine routine : reach.routines()) {
        for (Site site : routine.sites()) {
          if (site.kind() == Site.Kind.CALL || site.kind() == Site.Kind.READ) {
            used.add(site.kind() == Site.Kind.CALL ? site.owner() : site.valueType());
          }
        }
      }
      lambdas.stream()
          .filter(lambda -> used.contains(lambda.lambdaType()))
          .flatMap(lambda -> engine.program.targets(lambda).stream())
          .filter(target -> !fields.isGenerated(target))
          .forEach(reach::run);
    }
  }
}
