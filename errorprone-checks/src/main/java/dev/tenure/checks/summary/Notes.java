package dev.tenure.checks.summary;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.ir.Lowering;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Settings;
import dev.tenure.checks.models.Models;
import java.util.List;
import javax.tools.Diagnostic;

/** Prints what the options {@code Dump} and {@code CountLimits} ask for, as notes of javac. */
final class Notes {
  private static final int MOST_NAMES = 5;

  private final Catalog catalog;
  private final Settings settings;
  private final Contracts contracts;

  Notes(Compilation compilation, Contracts contracts) {
    this.catalog = compilation.catalog();
    this.settings = compilation.settings();
    this.contracts = contracts;
  }

  /** Gives a unit that is to be dumped its dump, before it is solved. */
  void prepare(Unit unit) {
    String wanted = settings.dump();
    if (wanted != null && unit.tree != null) {
      String name = "." + catalog.type(unit.type).name() + "#" + unit.name();
      if (name.endsWith("." + Models.normalise(wanted))) {
        unit.body = Lowering.lower(catalog, unit.source, unit.owner, unit.tree, false);
        unit.dump = new Dump(unit, unit.body);
      }
    }
  }

  /** Prints the notes on the solved units of one file. */
  void print(List<Unit> units) {
    for (int i = 0; settings.dump() != null && i < units.size(); i++) {
      Unit unit = units.get(i);
      if (unit.dump != null && unit.tree != null) {
        print(
            "the analysis of " + settings.dump() + "\n" + unit.dump.text(contracts),
            unit.tree,
            unit);
      }
    }
    if (settings.countLimits()) {
      printLimits(units);
    }
  }

  private void printLimits(List<Unit> units) {
    StringBuilder text = new StringBuilder();
    for (Limit limit : Limit.values()) {
      List<String> names =
          units.stream().filter(unit -> unit.limits.has(limit)).map(Unit::name).toList();
      if (!names.isEmpty()) {
        String first = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
        text.append(
            "\n"
                + limit.description()
                + ": "
                + names.size()
                + " ("
                + first
                + (names.size() > MOST_NAMES ? ", ...)" : ")"));
      }
    }
    if (!text.isEmpty()) {
      print("methods of this file that reached a limit" + text, units.get(0).owner, units.get(0));
    }
  }

  private void print(String text, Tree at, Unit unit) {
    catalog.trees().printMessage(Diagnostic.Kind.NOTE, "[Tenure] " + text, at, unit.source.unit());
  }
}
