package dev.tenure.checks.summary;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places that a run has come to, and the ways that it took from each test. */
final class Reach implements Analysis.OfUses, Analysis.OfJumps {
  /** Later iterations ask their queries afresh, so the first is told apart. */
  private record Way(Op.Jump jump, boolean taken, boolean firstPass) {}

  private final Set<Tree> reached = new HashSet<>();
  private final Set<Way> ways = new HashSet<>();

  /** Whether this run took every way that another run of the same body took. */
  boolean covers(Reach other) {
    return ways.containsAll(other.ways);
  }

  boolean covers(Fault fault) {
    Site end = fault.end();
    return reached.contains(fault.at().tree()) && (end == null || reached.contains(end.tree()));
  }

  @Override
  public void jump(Op.Jump jump, boolean taken, boolean firstPass) {
    ways.add(new Way(jump, taken, firstPass));
  }

  @Override
  public void use(Use use) {
    reached.add(use.site().tree());
  }

  @Override
  public void effect(Event event) {
    reached.add(event.site().tree());
    reached.add(event.subject().tree());
  }

  @Override
  public void store(Value holder, @Nullable FieldFacts field, Value value, Site site) {
    reached.add(site.tree());
  }

  @Override
  public void finish(Outcome outcome) {
    for (Exit exit : outcome.exits()) {
      reached.add(exit.site().tree());
    }
  }
}
