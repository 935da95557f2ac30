package dev.tenure.checks.suite;

import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.recycling.IncompleteResets;
import dev.tenure.checks.recycling.IncompleteResets.Fault;
import dev.tenure.checks.recycling.IncompleteResets.Leftover;
import dev.tenure.checks.report.Message;
import dev.tenure.checks.report.Step;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.List;

/** Runs the search for incomplete resets, and puts its faults into words. */
final class ResetFindings {
  private ResetFindings() {}

  static List<Finding> in(Compilation compilation, CompilationUnitTree file) {
    Inference inference = Inference.of(compilation, file);
    IncompleteResets search = compilation.part(IncompleteResets.class, IncompleteResets::new);
    List<Finding> findings = new ArrayList<>();
    for (Fault fault : search.in(file, inference::solvedContractOf)) {
      findings.add(new Finding(Check.INCOMPLETE_RESET, fault.at(), messageOf(fault), null));
    }
    return findings;
  }

  private static Message messageOf(Fault fault) {
    String reset = fault.reset() + "()";
    if (fault.fields().isEmpty()) {
      return Message.of(
          "A recycled " + fault.type() + " keeps what its superclass would have reset",
          List.of(),
          "Call super." + reset + ".");
    }
    List<String> names = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    for (Leftover each : fault.fields()) {
      String name = "'" + each.field() + "'";
      names.add(name);
      Site change = each.change();
      if (change != null) {
        steps.add(new Step(name + " is changed", change));
      }
    }
    String them = names.size() == 1 ? "it" : "them";
    String inReset = fault.reset().isEmpty() ? "" : " in " + reset + ", or";
    return Message.of(
        "A recycled " + fault.type() + " keeps " + String.join(", ", names) + " from its last life",
        steps,
        "Set " + them + inReset + " on every path of the code that sets up a new life.");
  }
}
