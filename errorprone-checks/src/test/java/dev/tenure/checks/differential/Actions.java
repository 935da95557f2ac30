package dev.tenure.checks.differential;

import static dev.tenure.checks.differential.Type.*;

import java.util.List;

/** The grammar of statements that contain no others. */
final class Actions {
  private final Generator g;
  private final Expressions e;

  Actions(Generator generator) {
    this.g = generator;
    this.e = generator.expressions;
  }

  Code declaration(Place at) {
    return g.<Code>choice()
        .or(6, () -> declare(at, SEGMENT))
        .or(5, at.has(HEAP), () -> declare(at, BLOCK))
        .or(
            7,
            () ->
                declare(at, g.pick(List.of(NULLABLE, OBJECT, BUFFER, VIEW, ARRAY, MAP, BOX, SLOT))))
        .or(2, () -> declare(at, FLAG))
        .or(2, at.has(FRAME), () -> declare(at, FRAME))
        .or(1, at.has(ALLOCATOR), () -> declare(at, ALLOCATOR, false, e.allocator(at)))
        .or(1, at.has(HEAP), () -> declare(at, HEAP, false, e.variable(at, HEAP)))
        .or(1, at.has(RIG), () -> declare(at, RIG, false, e.variable(at, RIG)))
        .or(1, () -> declare(at, LIST, false, "new ArrayList<>()"))
        .or(2, () -> declare(at, LIST, false, "new ArrayList<>(List.of(" + e.touched(at) + "))"))
        .or(2, at.has(HEAP), () -> declare(at, BLOCKS, false, "new ArrayList<>()"))
        .get();
  }

  private Code declare(Place at, Type type) {
    return declare(at, type, g.chance(60), e.of(type, at));
  }

  private Code declare(Place at, Type type, boolean assignable, String value) {
    Variable variable = g.variable(type, assignable);
    at.declare(variable);
    return g.code(variable.declaration() + " = " + value + ";");
  }

  Code update(Place at) {
    List<Variable> targets =
        at.assignable(SEGMENT, BLOCK, NULLABLE, OBJECT, BUFFER, VIEW, BOX, SLOT, FLAG, FRAME);
    if (targets.isEmpty() && at.all(LIST, BLOCKS, ARRAY, MAP, BOX).isEmpty()) {
      return declaration(at);
    }
    return g.code(
        g.<String>choice()
            .or(4, !targets.isEmpty(), () -> assignment(at, g.pick(targets)))
            .or(6, at.has(LIST), () -> e.variable(at, LIST) + ".add(" + e.touched(at) + ");")
            .or(1, at.has(LIST), () -> e.variable(at, LIST) + ".clear();")
            .or(8, at.has(BLOCKS), () -> newBlock(at))
            .or(
                4,
                at.has(MAP),
                () ->
                    e.variable(at, MAP)
                        + g.pick(".put(\"a\", ", ".put(\"b\", ")
                        + e.touched(at)
                        + ");")
            .or(
                4,
                at.has(ARRAY),
                () -> e.variable(at, ARRAY) + g.pick("[0] = ", "[1] = ") + e.touched(at) + ";")
            .or(
                4,
                at.has(BOX),
                () ->
                    e.variable(at, BOX)
                        + g.pick(".set(%s);", ".content = %s;").formatted(e.touched(at)))
            .get());
  }

  private String assignment(Place at, Variable target) {
    return target + " = " + e.of(target.type(), at) + ";";
  }

  private String newBlock(Place at) {
    return "%s.add(%s.allocateOrThrow(16));"
        .formatted(e.variable(at, BLOCKS), e.variable(at, HEAP));
  }

  Code use(Place at) {
    return g.code(
        g.<String>choice()
            .or(4, () -> touch(e.held(at)))
            .or(4, at.has(NULLABLE), () -> ifPresent(e.variable(at, NULLABLE)))
            .or(4, at.has(OBJECT), () -> object(e.variable(at, OBJECT), g.name("segment")))
            .or(4, at.has(SLOT), () -> slot(e.variable(at, SLOT), g.name("segment")))
            .or(4, at.has(BUFFER), () -> e.variable(at, BUFFER) + ".get(0);")
            .or(4, at.has(VIEW), () -> e.variable(at, VIEW) + g.pick(".x();", ".setX((byte) 1);"))
            .or(4, !at.all(LIST, BLOCKS).isEmpty(), () -> list(e.variable(at, LIST, BLOCKS)))
            .or(2, at.has(ARRAY), () -> each(e.variable(at, ARRAY)))
            .or(2, at.has(MAP), () -> each(e.variable(at, MAP) + ".values()"))
            .or(2, at.has(BOX), () -> e.variable(at, BOX) + ".read();")
            .or(4, at.has(RUNNABLE), () -> e.variable(at, RUNNABLE) + ".run();")
            .get());
  }

  private String touch(String segment) {
    return g.pick(
            "%s.get(JAVA_BYTE, 0);",
            "%s.set(JAVA_BYTE, 0, (byte) 1);", "%s.asSlice(0, 4).fill((byte) 1);", "Kit.read(%s);")
        .formatted(segment);
  }

  private String ifPresent(String nullable) {
    return "if (" + nullable + " != null) " + touch(nullable);
  }

  private String object(String object, String binding) {
    return g.pick(
            "if (%1$s instanceof MemorySegment %2$s) %3$s",
            "if (%1$s instanceof MemorySegment) Kit.read((MemorySegment) %1$s);",
            "switch (%1$s) { case MemorySegment %2$s -> %3$s default -> {} }")
        .formatted(object, binding, touch(binding));
  }

  private String slot(String slot, String binding) {
    return g.pick(
            "if (%1$s instanceof Slot.Full(MemorySegment %2$s)) %3$s",
            "if (%1$s instanceof Slot.Full %2$s) Kit.read(%2$s.content());",
            "switch (%1$s) { case Slot.Full(var %2$s) -> %3$s case Slot.Empty() -> {} }")
        .formatted(slot, binding, touch(binding));
  }

  private String list(String list) {
    return g.<String>choice()
        .or(3, () -> each(list))
        .or(1, () -> list + g.pick(".forEach(Kit::read);", ".stream().forEach(Kit::read);"))
        .or(1, () -> "Kit.readAll(" + list + ");")
        .or(1, () -> "%1$s.forEach(%2$s -> Kit.read(%2$s));".formatted(list, g.name("segment")))
        .or(
            1,
            () ->
                "for (var %2$s = %1$s.iterator(); %2$s.hasNext(); ) Kit.read(%2$s.next());"
                    .formatted(list, g.name("cursor")))
        .or(
            1,
            () -> "if (!" + list + ".isEmpty()) " + touch(list + g.pick(".get(0)", ".getLast()")))
        .get();
  }

  private String each(String container) {
    String element = g.name("segment");
    return "for (MemorySegment %s : %s) %s".formatted(element, container, touch(element));
  }

  Code reclaim(Place at) {
    if (!at.has(FRAME) && at.all(RING, BLOCK, BLOCKS).isEmpty()) {
      return declaration(at);
    }
    return g.code(
        g.<String>choice()
            .or(3, at.has(FRAME), () -> e.frame(at) + ".reset();")
            .or(1, at.has(RIG), () -> e.variable(at, RIG) + g.pick(".endFrame();", ".endBoth();"))
            .or(
                3,
                at.has(RING),
                () ->
                    e.variable(at, RING) + g.pick(".producer().publish();", ".producer().abort();"))
            .or(4, at.has(BLOCK), () -> free(at, e.variable(at, BLOCK)))
            .or(3, at.has(BLOCKS), () -> freeAll(e.variable(at, HEAP), e.variable(at, BLOCKS)))
            .get());
  }

  private String free(Place at, String block) {
    return e.variable(at, HEAP) + ".free(" + block + ");";
  }

  private String freeAll(String heap, String blocks) {
    return g.pick("for (MemorySegment %3$s : %2$s) %1$s.free(%3$s);", "%2$s.forEach(%1$s::free);")
            .formatted(heap, blocks, g.name("block"))
        + g.pick("", "\n" + blocks + ".clear();");
  }
}
