package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Flow;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Use;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The half of wiring that is about calls: start, tick, reset and drain. */
final class Upkeep {
  /** Not {@code startRecording} or {@code initDebugUi}, which a game may well never call. */
  private static final Pattern STARTS =
      Pattern.compile(
          "(init|initiali[sz]e|start|boot)([uU]p|strap)?(All)?(Engine|Runtime|Services|Sub[sS]ystems|Systems)?");

  private static final Set<String> TAKES_MEMORY =
      Set.of("allocate", "allocateOrThrow", "obtain", "obtainOrThrow", "asSegmentAllocator");

  private final Engine engine;
  private final Violations violations;
  private final Reach live;

  Upkeep(Engine engine, Violations violations, Reach live) {
    this.engine = engine;
    this.violations = violations;
    this.live = live;
  }

  void check() {
    for (Site made : made(Tenure.RUNTIME)) {
      if (neverGets(made, "initializeAll")) {
        notStarted("The EngineRuntime of " + made.routine(), made.location(), "initializeAll()");
      }
    }
    for (Site made : made(Tenure.MANAGER)) {
      if (neverGets(made, "updateAll", "update")) {
        notTicked("The PhaseSystemManager of " + made.routine(), made.location());
      }
    }
    violations.examined(made(Tenure.RUNTIME).size(), "runtime");
    violations.examined(made(Tenure.MANAGER).size(), "manager");
    violations.examined(
        made(Tenure.FRAME_ALLOCATOR).size()
            + made(Tenure.FRAME_POOL).size()
            + made(Tenure.RING).size(),
        "allocator");
    made(Tenure.FRAME_ALLOCATOR).forEach(this::isReset);
    made(Tenure.FRAME_POOL).forEach(this::isReset);
    made(Tenure.RING).forEach(this::isDrained);
    engine.program.classes().forEach(this::ownRuntimeIsStarted);
    ownManagerIsTicked();
  }

  private List<Site> made(String type) {
    return engine.program.sitesOn(type).stream()
        .filter(site -> site.constructs() || site.name().equals("mappedAt"))
        .filter(site -> live.contains(site.routine()))
        .toList();
  }

  private Flow journey(Site made) {
    return engine.registrations.journey(made, made.owner());
  }

  private List<Site> calls(Flow flow, Predicate<Site> wanted) {
    return flow.uses().stream()
        .filter(Use::isReceiver)
        .map(Use::site)
        .filter(site -> live.contains(site.routine()) && wanted.test(site))
        .toList();
  }

  private boolean neverGets(Site made, String... methods) {
    Predicate<Site> wanted =
        site -> site.owner().equals(made.owner()) && List.of(methods).contains(site.name());
    return !journey(made).lost() && calls(journey(made), wanted).isEmpty();
  }

  private void isReset(Site made) {
    Flow flow = journey(made);
    List<Site> uses =
        calls(flow, site -> Tenure.owns(site.owner()) && TAKES_MEMORY.contains(site.name()));
    if (!uses.isEmpty() && neverGets(made, "reset", "push") && !isShortLived(made, flow)) {
      violations.add(
          "The %s of %s is allocated from but never reset"
              .formatted(made.owner().replaceAll(".*\\.", ""), made.routine()),
          made.location(),
          "It fills up after some frames, and every allocation fails from then on",
          "Call reset() once a frame, or allocate inside push()");
    }
  }

  /** Scratch space for one job, such as loading a level, ends with that job. */
  private boolean isShortLived(Site made, Flow flow) {
    Routine job = made.routine();
    boolean kept =
        flow.uses().stream()
            .anyMatch(
                use ->
                    use.site().kind() == Site.Kind.WRITE
                        || engine.registrations.registersSubsystem(use));
    return !kept
        && !neverGets(made, "close")
        && made.uses().stream().noneMatch(use -> job.repeats(use.site()) && !job.repeats(made));
  }

  private void isDrained(Site made) {
    // An end of the ring is no ring, so its trail is followed anew.
    Flow ring = journey(made);
    Flow producer = engine.flow(Tenure.RING_PRODUCER, calls(ring, named("producer")));
    Flow consumer = engine.flow(Tenure.RING_CONSUMER, calls(ring, named("consumer")));
    boolean written = !calls(producer, site -> TAKES_MEMORY.contains(site.name())).isEmpty();
    if (written
        && !ring.lost()
        && !consumer.lost()
        && calls(consumer, named("peek").or(named("free"))).isEmpty()) {
      violations.add(
          "The RingAllocator of " + made.routine() + " is written but never read",
          made.location(),
          "It fills up, and every allocation fails from then on",
          "Drain it with its consumer's peek() and free()");
    }
  }

  private static Predicate<Site> named(String method) {
    return site -> Tenure.owns(site.owner()) && site.name().equals(method);
  }

  private void ownRuntimeIsStarted(ClassCode code) {
    if (engine.roles.isSetFor(RoleKey.RUNTIME, code.name()) && live.instantiates(code.name())) {
      List<Routine> starters =
          code.routines().stream()
              .filter(each -> each.isVirtual() && STARTS.matcher(each.name()).matches())
              .filter(each -> each.returnType().equals("void"))
              .toList();
      if (!starters.isEmpty() && starters.stream().noneMatch(live::contains)) {
        notStarted("The runtime " + code.name(), code.location(), starters.get(0).name() + "()");
      }
    }
  }

  private void ownManagerIsTicked() {
    List<Site> ticks = engine.registrations.ownManagersUpdates();
    if (!ticks.isEmpty()
        && !engine.systems().all().isEmpty()
        && ticks.stream().noneMatch(site -> live.contains(site.routine()))) {
      notTicked("The manager " + ticks.get(0).routine().owner(), ticks.get(0).location());
    }
  }

  private void notStarted(String what, String location, String method) {
    violations.add(
        what + " is never started",
        location,
        "No subsystem is initialized",
        "Call " + method + " in code that an entry point reaches");
  }

  private void notTicked(String what, String location) {
    violations.add(
        what + " is never ticked",
        location,
        "None of its systems runs",
        "Update it once a frame, in code that an entry point reaches");
  }
}
