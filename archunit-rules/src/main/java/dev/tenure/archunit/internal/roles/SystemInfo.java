package dev.tenure.archunit.internal.roles;

import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Types;
import dev.tenure.archunit.internal.roles.Phases.Phase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A system: a concrete class, or a lambda.
 *
 * @param type the class; for a lambda, its interface
 * @param bodies what runs on a tick
 * @param phases every phase that it may be in
 * @param phaseless a place that shows it to lack a phase which it needs
 */
public record SystemInfo(
    String type,
    @Nullable Site lambda,
    String location,
    List<Routine> bodies,
    Set<Phase> phases,
    @Nullable String phaseless,
    List<String> runsAfter,
    List<String> readsLastFrame) {

  public String name() {
    return lambda == null ? type : "A lambda in " + lambda.routine();
  }

  public String shortName() {
    if (lambda == null) {
      return Types.shortName(type);
    }
    boolean written = bodies.stream().anyMatch(Routine::isSynthetic);
    return written
        ? "lambda in " + lambda.routine().shortName()
        : Types.shortName(lambda.owner()) + "::" + lambda.name();
  }

  /** Empty unless all its phases are known. */
  public Optional<Phase> earliest() {
    return known().stream().min(Comparator.comparingInt(Phase::order));
  }

  /** Empty unless all its phases are known. */
  Optional<Phase> latest() {
    return known().stream().max(Comparator.comparingInt(Phase::order));
  }

  /** Whether it is certain to run in a later phase than the other. */
  public boolean isLaterThan(SystemInfo other) {
    return earliest()
        .flatMap(own -> other.latest().map(theirs -> own.order() > theirs.order()))
        .orElse(false);
  }

  public String phaseName() {
    return known().isEmpty()
        ? "no known phase"
        : phases.stream()
            .sorted(Comparator.comparingInt(Phase::order))
            .map(Phase::name)
            .collect(Collectors.joining(" or "));
  }

  private Set<Phase> known() {
    return phases.contains(Phase.UNKNOWN) ? Set.of() : phases;
  }
}
