package dev.tenure.checks.differential;

import static dev.tenure.checks.differential.Type.*;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grammar of classes and calls. A helper is written when a call first wants one. */
final class Methods {
  private static final int MAX_CLASSES = 5;
  private static final int RUNS_OF_FIRST = 64;
  private static final int RUNS_OF_HELPER = 8;

  /** How to call the method of a class. It is static unless the class holds a frame allocator. */
  private record Signature(
      String owner, boolean holdsFrame, List<Variable> parameters, @Nullable Type result) {}

  private final Generator g;
  private final List<Code> classes = new ArrayList<>();
  private final List<Signature> helpers = new ArrayList<>();
  private int started;

  Methods(Generator generator) {
    this.g = generator;
  }

  List<Code> all() {
    List<Type> lenders = new ArrayList<>();
    do {
      lenders.add(g.pick(List.of(FRAME, FRAME, FRAME, RIG, HEAP, HEAP, HEAP, RING)));
    } while (lenders.size() < 3 && g.chance(40));
    Place at = new Place(new Inputs(g, RUNS_OF_FIRST));
    write(g.name("Main"), at, g.chance(25), lenders);
    return classes;
  }

  Code call(Place at) {
    List<Signature> known = helpers.stream().filter(helper -> fits(helper, at)).toList();
    boolean another = started < MAX_CLASSES && (known.isEmpty() || g.chance(60));
    Signature callee = another ? helper(at) : known.isEmpty() ? null : g.pick(known);
    if (callee == null || !fits(callee, at)) {
      return g.code("Kit.read(" + g.expressions.held(at) + ");");
    }

    List<String> arguments = new ArrayList<>();
    callee.parameters.forEach(each -> arguments.add(g.expressions.of(each.type(), at)));
    String call = call(callee, at, arguments);
    if (callee.result == null) {
      return g.code(call + ";");
    }
    Variable result = g.variable(callee.result, g.chance(50));
    at.declare(result);
    return g.code(result.declaration() + " = " + call + ";");
  }

  private String call(Signature callee, Place at, List<String> arguments) {
    String target =
        callee.holdsFrame
            ? "new " + callee.owner + "(" + g.expressions.frame(at) + ")"
            : callee.owner;
    return target + ".run(" + String.join(", ", arguments) + ")";
  }

  private static boolean fits(Signature callee, Place at) {
    int runs = 1;
    boolean fits = !callee.holdsFrame || at.has(FRAME);
    for (Variable parameter : callee.parameters) {
      switch (parameter.type()) {
        case COUNT, MASK -> runs *= parameter.type().values;
        case FLAG, SEGMENT, BLOCK -> {}
        default -> fits &= at.has(parameter.type());
      }
    }
    return fits && (runs == 1 || at.inputs.afford(runs));
  }

  private Signature helper(Place caller) {
    List<Type> lenders =
        List.of(FRAME, FRAME, RIG, HEAP, HEAP, RING, ARENA, ARENA, ALLOCATOR).stream()
            .filter(caller::has)
            .toList();
    List<Type> types = new ArrayList<>(List.of(g.pick(lenders)));
    if (g.chance(20)) {
      types.add(g.pick(lenders));
    }
    if (g.chance(55)) {
      types.add(types.contains(HEAP) && g.chance(70) ? BLOCK : SEGMENT);
    }
    for (Type type : List.of(LIST, BOX, RUNNABLE)) {
      if (caller.has(type) && g.chance(50)) {
        types.add(type);
      }
    }
    boolean wide = caller.inputs.afford(RUNS_OF_HELPER);
    Place at = new Place(new Inputs(g, wide ? RUNS_OF_HELPER : 2));
    at.calls = caller.calls + 1;
    Type block = types.contains(HEAP) ? BLOCK : SEGMENT;
    at.result =
        g.chance(55) ? g.pick(List.of(SEGMENT, SEGMENT, block, block, NULLABLE, BOX)) : null;
    Signature helper = write(g.name("Helper"), at, caller.has(FRAME) && g.chance(15), types);
    helpers.add(helper);
    return helper;
  }

  private Signature write(String name, Place at, boolean holdsFrame, List<Type> types) {
    started++;
    at.ownFrame = holdsFrame ? List.of("frame", "this.frame", "frame()") : List.of();
    List<Variable> parameters = new ArrayList<>();
    StringBuilder touches = new StringBuilder();
    for (Type type : types) {
      // The driver has one heap, and a second name for it would be an alias that no call made.
      if (type != HEAP || !at.has(HEAP)) {
        Variable parameter = g.variable(type, false);
        parameters.add(parameter);
        at.declare(type == BLOCK ? new Variable(SEGMENT, parameter.name(), false) : parameter);
        touches.append(touch(parameter, at));
      }
    }
    boolean frees = types.contains(BLOCK);
    boolean recursive = at.calls > 0 && !frees && at.inputs.afford(8) && g.chance(20);
    List<Code> body =
        recursive
            ? recursion(new Signature(name, holdsFrame, parameters, at.result), at)
            : body(at);
    String text = at.result == null ? "#" : "#return " + g.expressions.of(at.result, at) + ";\n";
    text = frees ? "\ntry {" + text + "} finally {\n" + free(at, parameters) + "\n}\n" : text;
    Signature signature = new Signature(name, holdsFrame, withInputs(parameters, at), at.result);
    String method =
        "%s%s run(%s) {%s%s}"
            .formatted(
                holdsFrame ? ownFrame(name) : "static ",
                at.result == null ? "void" : at.result.java,
                signature.parameters.stream().map(Variable::declaration).collect(joining(", ")),
                touches,
                text);
    classes.add(0, g.code("class " + name + " {\n" + method + "\n}", List.of(body)));
    return signature;
  }

  private static String ownFrame(String owner) {
    return """
    final FrameAllocator frame;
    %s(FrameAllocator frame) { this.frame = frame; }
    FrameAllocator frame() { return frame; }
    """
        .formatted(owner);
  }

  /** Integers come first, so that no other argument spends the inputs that they need. */
  private static List<Variable> withInputs(List<Variable> parameters, Place at) {
    List<Variable> all = new ArrayList<>();
    at.inputs.all().stream().filter(input -> input.type() != FLAG).forEach(all::add);
    all.addAll(parameters);
    at.inputs.all().stream().filter(input -> input.type() == FLAG).forEach(all::add);
    return all;
  }

  private List<Code> body(Place at) {
    if (at.calls > 0) {
      return g.block(at, 3);
    }
    Variable first = g.variable(at.has(HEAP) && g.chance(60) ? BLOCK : SEGMENT, g.chance(60));
    List<Code> body = new ArrayList<>();
    body.add(g.code(first.declaration() + " = " + g.expressions.of(first.type(), at) + ";"));
    at.declare(first);
    body.add(g.statement(at));
    body.addAll(g.block(at, 5));
    body.add(g.actions.use(at));
    return body;
  }

  /** A helper frees its argument always or never, since "sometimes" gives no finding. */
  private String free(Place at, List<Variable> parameters) {
    Variable block =
        parameters.stream().filter(each -> each.type() == BLOCK).findFirst().orElseThrow();
    return at.all(HEAP).get(0) + ".free(" + block + ");";
  }

  /** What a helper does first with a parameter, because to be passed counts as a use. */
  private String touch(Variable parameter, Place at) {
    String loan = parameter.type() == LIST || parameter.type() == BOX ? g.expressions.loan(at) : "";
    String touch =
        switch (parameter.type()) {
          case SEGMENT, BLOCK -> "Kit.read(%s);";
          case LIST -> g.pick("Kit.readAll(%s);", "%s.clear();", "%s.add(%s);");
          case BOX -> g.pick("%s.read();", "%s.set(%s);");
          case RUNNABLE -> "%s.run();";
          default -> "";
        };
    return "\n" + touch.formatted(parameter, loan);
  }

  /** A body that calls its own method, directly or through a class in another file. */
  private List<Code> recursion(Signature self, Place at) {
    Variable depth = at.inputs.add(COUNT);
    at.inputs.seal();
    List<Variable> parameters = withInputs(self.parameters, at);
    List<Code> body = g.block(at, 2);
    List<String> arguments = new ArrayList<>();
    for (Variable each : parameters) {
      arguments.add(each.equals(depth) ? depth + " - 1" : g.expressions.of(each.type(), at));
    }
    Signature callee = self.holdsFrame || g.chance(60) ? self : relay(self, parameters);
    String call = call(callee, at, arguments);
    boolean returns = self.result != null && g.chance(60);
    body.add(g.code("if (" + depth + " > 0) " + (returns ? "return " : "") + call + ";"));
    body.addAll(g.block(at, 2));
    return body;
  }

  private Signature relay(Signature target, List<Variable> parameters) {
    List<Variable> own = parameters.stream().map(each -> g.variable(each.type(), false)).toList();
    Signature relay = new Signature(g.name("Relay"), false, own, target.result);
    classes.add(
        g.code(
            "class %s {\nstatic %s run(%s) {\n%s%s.run(%s);\n}\n}"
                .formatted(
                    relay.owner,
                    target.result == null ? "void" : target.result.java,
                    own.stream().map(Variable::declaration).collect(joining(", ")),
                    target.result == null ? "" : "return ",
                    target.owner,
                    own.stream().map(Variable::name).collect(joining(", ")))));
    return relay;
  }
}
