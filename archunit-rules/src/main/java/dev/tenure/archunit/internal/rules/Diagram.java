package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.Types;
import dev.tenure.archunit.internal.roles.DataFlow;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Phases.Phase;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.SystemInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Draws the phases, their systems and the data between them, in Mermaid. */
public final class Diagram {
  private final StringBuilder text = new StringBuilder("flowchart LR\n");
  private final List<SystemInfo> systems;

  private Diagram(List<SystemInfo> found) {
    systems = new ArrayList<>(found);
    systems.sort(
        Comparator.comparingInt(
                (SystemInfo system) ->
                    system.earliest().map(Phase::order).orElse(Integer.MAX_VALUE))
            .thenComparing(SystemInfo::shortName));
  }

  public static String of(Engine engine) {
    engine.require(RoleKey.SYSTEM, RoleKey.MANAGER, RoleKey.PHASE);
    Diagram diagram = new Diagram(engine.systems().all());
    diagram.drawPhases();
    diagram.drawData(new DataFlow(engine));
    for (SystemInfo system : diagram.systems) {
      for (SystemInfo first : engine.systems().predecessors(system)) {
        diagram.drawEdge(first, "==>", "then", system);
      }
    }
    return diagram.text.toString();
  }

  private void drawPhases() {
    List<String> phases = systems.stream().map(SystemInfo::phaseName).distinct().toList();
    for (int i = 0; i < phases.size(); i++) {
      text.append("  subgraph p" + i + "[" + quote(phases.get(i)) + "]\n");
      for (SystemInfo system : systems) {
        if (system.phaseName().equals(phases.get(i))) {
          text.append("    " + id(system) + "[" + quote(system.shortName()) + "]\n");
        }
      }
      text.append("  end\n");
    }
    // Invisible links keep the phases in order, whichever way the data flows.
    for (int i = 1; i < phases.size(); i++) {
      text.append("  p" + (i - 1) + " ~~~ p" + i + "\n");
    }
  }

  private void drawData(DataFlow flow) {
    for (SystemInfo writer : systems) {
      for (SystemInfo reader : systems) {
        Map<String, Set<String>> byType = new TreeMap<>();
        flow.usages().stream()
            .filter(usage -> usage.system().equals(reader) && !reader.equals(writer))
            .flatMap(usage -> usage.reads().keySet().stream())
            .filter(column -> flow.writers(column).contains(writer))
            .forEach(
                column ->
                    byType
                        .computeIfAbsent(Types.shortName(column.type()), unused -> new TreeSet<>())
                        .add(column.component()));
        if (!byType.isEmpty()) {
          String label =
              byType.entrySet().stream()
                  .flatMap(type -> type.getValue().stream().map(name -> type.getKey() + "." + name))
                  .collect(Collectors.joining(", "));
          drawEdge(writer, writer.isLaterThan(reader) ? "-.->" : "-->", label, reader);
        }
      }
    }
  }

  private void drawEdge(SystemInfo from, String arrow, String label, SystemInfo to) {
    text.append("  " + id(from) + " " + arrow + "|" + quote(label) + "| " + id(to) + "\n");
  }

  private String id(SystemInfo system) {
    return "s" + systems.indexOf(system);
  }

  /** A name from a class file may hold anything, so all but plain characters become entities. */
  private static String quote(String name) {
    String plain =
        name.replace('$', '.')
            .codePoints()
            .mapToObj(
                c ->
                    Character.isLetterOrDigit(c) || " _.,:()".indexOf(c) >= 0
                        ? Character.toString(c)
                        : "#" + c + ";")
            .collect(Collectors.joining("", "\"", "\""));
    // Mermaid reads a label as Markdown, in which an underscore at a word's edge is emphasis.
    return plain.replaceAll("(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])", "#95;");
  }
}
