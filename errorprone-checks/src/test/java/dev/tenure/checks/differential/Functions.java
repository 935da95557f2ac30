package dev.tenure.checks.differential;

import static dev.tenure.checks.differential.Type.*;

import java.util.ArrayList;
import java.util.List;

/** The grammar of lambdas, method references and anonymous classes. None leaves its thread. */
final class Functions {
  private final Generator g;
  private final Expressions e;

  Functions(Generator generator) {
    this.g = generator;
    this.e = generator.expressions;
  }

  Code statement(Place at) {
    return g.<Code>choice()
        .or(3, () -> stored(at, "() -> {#}", at.lambda()))
        .or(2, () -> stored(at, "new Runnable() {\npublic void run() {#}\n}", at.anonymous()))
        .or(2, () -> nested(at))
        .or(1, at.has(FRAME), () -> declare(at, RUNNABLE, e.frame(at) + "::reset"))
        .or(1, at.has(BOX), () -> declare(at, RUNNABLE, e.variable(at, BOX) + "::read"))
        .or(2, () -> declare(at, SUPPLIER, "() -> " + e.segment(at.lambda())))
        .or(1, () -> g.code("Kit.run(() -> {#});", List.of(body(at.lambda()))))
        .or(2, at.has(FRAME), () -> lent(at))
        .get();
  }

  /** The function is called after a block, and perhaps again later. */
  private Code stored(Place at, String function, Place inside) {
    Variable task = g.variable(RUNNABLE, false);
    String text = task.declaration() + " = " + function + ";\n{#}\n" + task + ".run();";
    Code code = g.code(text, List.of(body(inside), g.block(at.closed(), 2)));
    at.declare(task);
    return code;
  }

  /** An anonymous class inside another, with its code in a method or in an initialiser. */
  private Code nested(Place at) {
    String inner =
        g.pick("new Object() {\n{#}\n};", "new Runnable() {\npublic void run() {#}\n}.run();");
    return g.chance(60)
        ? stored(
            at,
            "new Runnable() {\npublic void run() {\n" + inner + "\n}\n}",
            at.anonymous().closed())
        : g.code("new Object() {\n{\n" + inner + "\n}\n};", List.of(body(at.anonymous().closed())));
  }

  private Code declare(Place at, Type type, String function) {
    Variable variable = g.variable(type, false);
    at.declare(variable);
    return g.code(variable.declaration() + " = " + function + ";");
  }

  private Code lent(Place at) {
    Variable scratch = g.variable(SEGMENT, false);
    String text = "Kit.withScratch(" + e.frame(at) + ", " + scratch + " -> {#});";
    return g.code(text, List.of(body(at.lambda(scratch))));
  }

  /**
   * A function either reaches the containers around it or reclaims. To leave a dead loan in one is
   * an error even if nobody reads it.
   */
  private List<Code> body(Place inside) {
    if (!inside.hasContainers() || g.chance(40)) {
      return g.block(inside.withoutContainers());
    }
    List<Code> body = new ArrayList<>();
    do {
      body.add(g.chance(60) ? g.actions.update(inside) : g.actions.use(inside));
    } while (g.chance(40));
    return body;
  }
}
