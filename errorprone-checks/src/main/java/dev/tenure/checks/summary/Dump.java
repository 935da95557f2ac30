package dev.tenure.checks.summary;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Listing;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Ledger;
import dev.tenure.checks.loans.Parts;
import dev.tenure.checks.models.ModelWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The analysis of one unit in words: its instructions, contracts, and the facts at each fault. */
final class Dump {
  private final Unit unit;
  private final Listing listing;
  private final Map<Tree, String> factsAtFaults = new HashMap<>();

  Dump(Unit unit, Body body) {
    this.unit = unit;
    this.listing = new Listing(body);
  }

  /** The analysis that takes notes during one run. It must be the last to be added. */
  Analysis watch(State state, Ledger ledger) {
    return new Trace(state, ledger);
  }

  String text(Contracts contracts) {
    StringBuilder text = new StringBuilder("instructions\n").append(listing.text());
    text.append("contracts applied\n");
    for (Callee callee : listing.callees()) {
      text.append(
          "  " + Listing.nameOf(callee) + ": " + ModelWriter.describe(contracts.of(callee)) + "\n");
    }
    for (Fault fault : unit.faults) {
      text.append(
          fault.problem() + " at " + fault.at().location() + ": " + fault.at().quote() + "\n");
      text.append(factsAtFaults.getOrDefault(fault.at().tree(), ""));
    }
    Contract contract = unit.contract;
    return text.append("contract inferred\n  ")
        .append(
            contract == null ? "none; callers use the defaults" : ModelWriter.describe(contract))
        .toString();
  }

  private final class Trace implements Analysis.OfUses, Analysis.OfJumps {
    private final State state;
    private final Guards guards;
    private final Ledger ledger;
    private final Map<Tree, Set<String>> facts = new HashMap<>();
    private final List<String> tests = new ArrayList<>();

    Trace(State state, Ledger ledger) {
      this.state = state;
      this.guards = state.guards;
      this.ledger = ledger;
    }

    @Override
    public boolean jump(Op.Jump jump, boolean taken) {
      while (tests.size() < guards.tests()) {
        tests.add(
            "  t"
                + (tests.size() + 1)
                + " is first asked at or before instruction "
                + listing.numberOf(jump)
                + "\n");
      }
      return true;
    }

    @Override
    public void use(Use use) {
      note(use.site(), use.value(), use.guard());
    }

    @Override
    public void effect(Event event) {
      if (!event.values().isEmpty()) {
        note(event.site(), event.value(0), event.guard());
      }
    }

    @Override
    public void store(Value holder, @Nullable FieldFacts field, Value value, Site site) {
      note(site, value, state.here());
    }

    private void note(Site site, Value value, int guard) {
      Set<String> lines = facts.computeIfAbsent(site.tree(), tree -> new LinkedHashSet<>());
      lines.add("  reached when: " + guards.describe(guard) + "\n");
      List<Parts.Part> parts = Parts.of(guards, value, guard, Parts.Depth.CONTENTS);
      for (Parts.Part part : parts) {
        Obj obj = part.obj();
        for (Obj.Loan loan : obj.loans()) {
          lines.add(fact(obj, "is a loan of " + nameOf(loan.lender()), loan.guard()));
        }
        if (state.predicates.canFail(obj)) {
          lines.add(fact(obj, "has failed", state.predicates.failure(obj)));
        }
      }
      for (Ledger.Death death : ledger.deaths(parts)) {
        lines.add(fact(death.obj(), "ended at " + death.event().site().location(), death.guard()));
      }
    }

    private String fact(Obj obj, String what, int guard) {
      return "  " + nameOf(obj) + " " + what + " when: " + guards.describe(guard) + "\n";
    }

    private static String nameOf(Obj obj) {
      return obj.name().isEmpty() ? "a " + obj.type().name() : "'" + obj.name() + "'";
    }

    @Override
    public void finish(Outcome outcome) {
      for (Exit exit : outcome.exits()) {
        if (exit.value() != null) {
          note(exit.site(), exit.value(), exit.guard());
        }
      }
      for (Fault fault : state.faults()) {
        Tree place = fault.at().tree();
        factsAtFaults.putIfAbsent(
            place, String.join("", facts.getOrDefault(place, Set.of())) + String.join("", tests));
      }
    }
  }
}
