package dev.tenure.checks.differential;

import static dev.tenure.checks.differential.Type.*;

import java.util.List;

/** The grammar of regions, at whose end loans are reclaimed. */
final class Lifetimes {
  private final Generator g;
  private final Expressions e;

  Lifetimes(Generator generator) {
    this.g = generator;
    this.e = generator.expressions;
  }

  Code region(Place at) {
    return g.<Code>choice()
        .or(5, at.has(FRAME), () -> scope(at))
        .or(3, () -> owned(at, g.variable(ARENA, false), "Arena", "Arena.ofConfined()"))
        .or(1, () -> owned(at, g.variable(ALLOCATOR, false), "Heap", "Heaps.system()"))
        .or(1, () -> owned(at, g.variable(FRAME, false), "FrameAllocator", "new FrameAllocator()"))
        .or(3, at.has(RING), () -> record(at))
        .get();
  }

  private Code scope(Place at) {
    return resource(at, "Scope", g.name("scope"), e.frame(at) + ".push()");
  }

  private Code owned(Place at, Variable lender, String type, String creation) {
    return resource(at, type, lender.name(), creation, lender);
  }

  /** A jump past a plain close would be an {@code AllocatorProtocol} error, which never traps. */
  private Code resource(Place at, String type, String name, String creation, Variable... lender) {
    String declaration = type + " " + name + " = " + creation;
    String close = g.pick("%s.close();", "Kit.close(%s);").formatted(name);
    return g.<Code>choice()
        .or(3, () -> filled("try (" + declaration + ") {#}", at.inner(lender)))
        .or(
            1,
            () -> filled(declaration + ";\ntry {#} finally {\n" + close + "\n}", at.inner(lender)))
        .or(1, () -> filled(declaration + ";\n{#}\n" + close, at.closed(lender)))
        .get();
  }

  /** The block often hands a loan to an outer variable, or its end would seldom matter. */
  private Code filled(String text, Place inside) {
    List<Variable> outer = inside.assignable(SEGMENT, NULLABLE);
    String handOver =
        outer.isEmpty() || g.chance(40) ? "" : g.pick(outer) + " = " + e.loan(inside) + ";";
    List<Code> block = g.block(inside);
    if (!handOver.isEmpty()) {
      block.add(g.chance(50) ? 0 : block.size(), g.code(handOver));
    }
    return g.code(text, List.of(block));
  }

  /** Each free follows a publish of its own, so the ring is never empty. */
  private Code record(Place at) {
    String ring = e.variable(at, RING);
    Variable record = g.variable(SEGMENT, false);
    at.declare(record);
    return g.around(
        """
        %1$s.producer().allocateOrThrow(16);
        %1$s.producer().publish();
        %2$s = %1$s.consumer().peekOrThrow();
        {#}
        %1$s.consumer().free();\
        """
            .formatted(ring, record.declaration()),
        at.inner());
  }
}
