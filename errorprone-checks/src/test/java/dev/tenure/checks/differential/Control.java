package dev.tenure.checks.differential;

import static dev.tenure.checks.differential.Type.*;

import java.util.List;

/** The grammar of branches, loops and jumps. Each integer input steers one statement only. */
final class Control {
  private final Generator g;
  private final Expressions e;

  Control(Generator generator) {
    this.g = generator;
    this.e = generator.expressions;
  }

  Code branch(Place at) {
    return g.<Code>choice()
        .or(4, () -> g.around("if (" + e.condition(at) + ") {#}", at.inner()))
        .or(3, () -> g.around("if (" + e.condition(at) + ") {#} else {#}", at.inner(), at.inner()))
        .or(3, () -> correlated(at, e.condition(at)))
        .or(3, at.mayReturn, () -> leave(at, returning(at)))
        .or(2, at.inputs.afford(COUNT.values), () -> select(at))
        .or(2, () -> g.around("try {#} finally {#}", at.inner(), at.closed()))
        .or(1, () -> caught(at))
        .or(3, at.inputs.afford(COUNT.values), () -> patterns(at))
        .get();
  }

  private Code correlated(Place at, String condition) {
    String second = g.chance(70) ? "!(" + condition + ")" : condition;
    return g.around("if (" + condition + ") {#}\nif (" + second + ") {#}", at.inner(), at.inner());
  }

  /** A chain of type patterns, of which an input decides the one that matches. */
  private Code patterns(Place at) {
    String value = g.name("token");
    String head = "Object %s = Kit.token(%s);\n".formatted(value, at.inputs.add(COUNT));
    String chain =
        g.pick(
            "if (%1$s instanceof String %2$s) {#} else if (%1$s instanceof Integer %3$s) {#} else"
                + " {#}",
            "if (%1$s instanceof String %2$s) {#}\nif (%1$s instanceof Integer %3$s) {#}\n"
                + "if (%1$s instanceof Slot %4$s) {#}",
            "if (!(%1$s instanceof String %2$s)) {#}\nif (%1$s instanceof Slot.Empty()) {#}\n"
                + "else if (%1$s instanceof String %3$s) {#}",
            """
            switch (%1$s) {
            case String %2$s -> {#}
            case Integer %3$s -> {#}
            default -> {#}
            }\
            """);
    String text = head + chain.formatted(value, g.name("word"), g.name("number"), g.name("slot"));
    return g.code(
        text, List.of(g.block(at.inner(), 1), g.block(at.inner(), 2), g.block(at.inner(), 2)));
  }

  private Code select(Place at) {
    String cases =
        g.pick(
            "case 0 -> {#}\ncase 1, 2 -> {#}\ndefault -> {#}",
            "case 0: {#}\ncase 1: {#}\nbreak;\ncase 2: {#}");
    String text = "switch (" + at.inputs.add(COUNT) + ") {\n" + cases + "\n}";
    return g.code(
        text, List.of(g.block(at.inner(), 2), g.block(at.inner(), 1), g.block(at.inner(), 1)));
  }

  private Code caught(Place at) {
    String raise =
        g.pick("if (%s) throw new Stop();", "Kit.stopIf(%s);").formatted(e.condition(at));
    return g.around(
        "try {\n{#}\n" + raise + "\n{#}\n} catch (Stop " + g.name("stop") + ") {#}",
        at.inner(),
        at.inner(),
        at.inner());
  }

  private String returning(Place at) {
    return at.result == null ? "return;" : "return " + e.of(at.result, at) + ";";
  }

  Code jump(Place at) {
    // An unlabelled break may leave a switch instead, which is as good.
    return leave(at, g.pick("break", "continue") + g.pick("", " " + g.pick(at.loops)) + ";");
  }

  private Code leave(Place at, String jump) {
    String head = "if (" + e.condition(at) + ") ";
    return g.chance(40) ? g.code(head + jump) : g.around(head + "{#" + jump + "\n}", at.inner());
  }

  Code loop(Place at) {
    String label = g.name("loop");
    Variable counter = g.variable(COUNTER, true);
    String count =
        at.inputs.afford(COUNT.values) && g.chance(75) ? at.inputs.add(COUNT).name() : "2";
    boolean counted = g.chance(60);
    Place body = counted ? at.inner(counter) : at.inner();
    body.loops.add(label);
    String text =
        counted
            ? "%1$s: for (int %2$s = 0; %2$s < %3$s; %2$s++) {#}"
            : g.pick(
                "int %2$s = %3$s;\n%1$s: while (%2$s-- > 0) {#}",
                "int %2$s = 0;\n%1$s: do {#} while (++%2$s < %3$s);",
                "int %2$s = 0;\n%1$s: while (true) {\nif (%2$s++ >= %3$s) break;#}");
    return g.code(text.formatted(label, counter, count), List.of(g.block(body, 4)));
  }
}
