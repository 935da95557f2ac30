package dev.tenure.archunit;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.EvaluationResult;
import com.tngtech.archunit.lang.Priority;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.rules.Violations;
import java.util.function.BiConsumer;

/** An invariant as an {@link ArchRule}. It judges the program whole, not class by class. */
final class EngineRule implements ArchRule {
  private final String description;
  private final Analysis analysis;
  private final BiConsumer<Engine, Violations> invariant;

  EngineRule(String description, Analysis analysis, BiConsumer<Engine, Violations> invariant) {
    this.description = description;
    this.analysis = analysis;
    this.invariant = invariant;
  }

  @Override
  public EvaluationResult evaluate(JavaClasses classes) {
    Violations violations = analysis.ask(classes, engine -> Violations.of(engine, invariant));
    ConditionEvents events = ConditionEvents.Factory.create();
    violations.lines().forEach(line -> events.add(SimpleConditionEvent.violated(line, line)));
    return new EvaluationResult(this, events, Priority.MEDIUM);
  }

  @Override
  public void check(JavaClasses classes) {
    Assertions.check(this, classes);
  }

  @Override
  public ArchRule because(String reason) {
    return Factory.withBecause(this, reason);
  }

  @Override
  public ArchRule as(String newDescription) {
    return new EngineRule(newDescription, analysis, invariant);
  }

  /** A rule with nothing to look at passes in any case, and an empty import never does. */
  @Override
  public ArchRule allowEmptyShould(boolean allowEmptyShould) {
    return this;
  }

  @Override
  public String getDescription() {
    return description;
  }

  @Override
  public String toString() {
    return description;
  }
}
