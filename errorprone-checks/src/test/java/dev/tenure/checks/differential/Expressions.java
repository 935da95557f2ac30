package dev.tenure.checks.differential;

import static dev.tenure.checks.differential.Type.*;

import java.util.List;

/**
 * The grammar of expressions.
 *
 * <p>The checks count passing a segment to a method as a use, which checked mode does not. So
 * whatever is passed on is really touched, by {@link #touched} or by the callee.
 */
final class Expressions {
  private final Generator g;

  Expressions(Generator generator) {
    this.g = generator;
  }

  String variable(Place at, Type... types) {
    return g.pick(at.all(types)).name();
  }

  String condition(Place at) {
    return g.<String>choice()
        .or(8, () -> test(at))
        .or(1, () -> test(at) + g.pick(" && ", " || ") + test(at))
        .get();
  }

  private String test(Place at) {
    return g.<String>choice()
        .or(6, () -> g.pick("", "!") + at.inputs.flag())
        .or(6, at.has(FLAG), () -> g.pick("", "!") + variable(at, FLAG))
        .or(3, at.has(NULLABLE), () -> variable(at, NULLABLE) + g.pick(" == null", " != null"))
        .or(3, at.has(COUNTER), () -> variable(at, COUNTER) + g.pick(" == 0", " > 0"))
        .or(
            3,
            at.all(COUNTER).size() == 1 && at.inputs.afford(MASK.values),
            () -> "(%s >> %s & 1) != 0".formatted(at.inputs.add(MASK), variable(at, COUNTER)))
        .get();
  }

  String frame(Place at) {
    return g.<String>choice()
        .or(12, () -> plainFrame(at))
        .or(1, () -> "Kit.same(" + plainFrame(at) + ")")
        .or(1, () -> either(at, plainFrame(at), plainFrame(at)))
        .get();
  }

  private String plainFrame(Place at) {
    return g.<String>choice()
        .or(2, !at.all(FRAME).isEmpty(), () -> variable(at, FRAME))
        .or(1, !at.ownFrame.isEmpty(), () -> g.pick(at.ownFrame))
        .or(
            1,
            at.has(RIG),
            () -> variable(at, RIG) + g.pick(".front", ".front()", ".back", ".stage().frame()"))
        .get();
  }

  String allocator(Place at) {
    return g.<String>choice()
        .or(3, at.has(FRAME), () -> frame(at))
        .or(1, at.has(HEAP), () -> variable(at, HEAP))
        .or(2, at.has(RING), () -> variable(at, RING) + ".producer()")
        .or(4, !at.all(ALLOCATOR).isEmpty(), () -> variable(at, ALLOCATOR))
        .get();
  }

  /** A new loan. */
  String loan(Place at) {
    return g.<String>choice()
        .or(8, at.has(ALLOCATOR), () -> allocator(at) + ".allocateOrThrow(16)")
        .or(
            1,
            at.has(ALLOCATOR),
            () -> "Objects.requireNonNull(" + allocator(at) + ".allocate(16))")
        .or(1, at.has(ALLOCATOR), () -> allocator(at) + ".asSegmentAllocator().allocate(16)")
        .or(12, at.has(ARENA), () -> variable(at, ARENA) + ".allocate(16)")
        .get();
  }

  String block(Place at) {
    return g.<String>choice()
        .or(3, () -> variable(at, HEAP) + ".allocateOrThrow(16)")
        .or(2, at.has(BLOCK), () -> variable(at, BLOCK))
        .get();
  }

  String segment(Place at) {
    return g.<String>choice()
        .or(6, () -> loan(at))
        .or(4, () -> held(at))
        .or(1, () -> touched(at) + g.pick(".asSlice(0, 8)", ".asSlice(0)"))
        .or(1, () -> either(at, held(at), g.chance(50) ? held(at) : loan(at)))
        .or(1, at.inputs.afford(COUNT.values) && g.chance(40), () -> switched(at))
        .or(4, at.has(SUPPLIER), () -> variable(at, SUPPLIER) + ".get()")
        .get();
  }

  private String switched(Place at) {
    return "(switch (%s) { case 0 -> %s; case 1, 2 -> { yield %s; } default -> %s; })"
        .formatted(at.inputs.add(COUNT), held(at), loan(at), held(at));
  }

  /** A segment that exists already, if there is one. */
  String held(Place at) {
    List<Variable> named = at.all(SEGMENT, BLOCK);
    return named.isEmpty()
        ? loan(at)
        : g.<String>choice()
            .or(4, () -> g.pick(named).name())
            .or(2, at.has(ARRAY), () -> variable(at, ARRAY) + g.pick("[0]", "[1]"))
            .or(2, at.has(BOX), () -> variable(at, BOX) + g.pick(".content", ".get()"))
            .or(2, at.has(MAP), () -> variable(at, MAP) + g.pick(".get(\"a\")", ".get(\"b\")"))
            .get();
  }

  /** A segment that is fit to be passed on: a new one, or one that a fluent call has written. */
  String touched(Place at) {
    return g.chance(50) ? loan(at) : held(at) + ".fill((byte) 1)";
  }

  String either(Place at, String first, String second) {
    return "(%s ? %s : %s)".formatted(condition(at), first, second);
  }

  /** A value for a variable or a parameter. */
  String of(Type type, Place at) {
    return switch (type) {
      case FRAME -> frame(at);
      case ALLOCATOR -> allocator(at);
      case SEGMENT -> segment(at);
      case BLOCK -> block(at);
      case NULLABLE -> g.pick("null", segment(at), either(at, segment(at), "null"));
      case OBJECT -> g.chance(50) ? segment(at) : either(at, segment(at), "\"none\"");
      case BUFFER -> touched(at) + g.pick(".asByteBuffer()", ".asByteBuffer().position(1).slice()");
      case VIEW ->
          at.has(ALLOCATOR) && g.chance(50)
              ? "QuadView.allocateOrThrow(" + allocator(at) + ")"
              : "QuadView.over(" + touched(at) + ")";
      case ARRAY -> "new MemorySegment[] {%s, %s}".formatted(touched(at), touched(at));
      case MAP -> "new HashMap<>(Map.of(\"a\", %s, \"b\", %s))".formatted(touched(at), touched(at));
      case BOX -> g.pick("new Box(%s)", "Box.of(%s)").formatted(touched(at));
      case SLOT -> either(at, "new Slot.Full(" + touched(at) + ")", "new Slot.Empty()");
      case FLAG -> g.chance(25) ? g.pick("true", "false") : condition(at);
      case COUNT, MASK -> at.inputs.add(type).name();
      default -> variable(at, type);
    };
  }
}
