package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Call.Shape;
import dev.tenure.archunit.internal.garbage.Dispatch.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Turns a call instruction into the {@link Call}s that it may make. */
final class Callees {
  /**
   * A call that may be made.
   *
   * @param lambda the lambda or method reference that leads to it, if any
   */
  record Callee(Call call, @Nullable Place lambda) {
    Method method() {
      return call.method();
    }
  }

  /** Past this many ways of calling one method, the shapes of further arguments are dropped. */
  private static final int MAX_VARIANTS = 8;

  /**
   * Methods that run their function only to fill a slot, to fail, to debug, or not on this thread.
   */
  private static final Set<String> DEFERS =
      Set.of(
          "computeIfAbsent",
          "withInitial",
          "orElseThrow",
          "requireNonNull",
          "fine",
          "finer",
          "finest",
          "execute",
          "submit",
          "<init>");

  private static final String OBJECT = "java/lang/Object";

  private static final Set<String> HASHED =
      Set.of(
          "java/util/HashMap",
          "java/util/HashSet",
          "java/util/LinkedHashMap",
          "java/util/concurrent/ConcurrentHashMap");

  private final ClassPath classes;
  private final Dispatch dispatch;
  private final Shapes shapes;
  private final Switches switches;
  private final Map<Method, Set<Call>> variants = new HashMap<>();
  private final Map<Call, Map<MethodInsnNode, List<Callee>>> answers = new HashMap<>();

  Callees(ClassPath classes, Index index, Slots slots, Switches switches, Dispatch dispatch) {
    this.classes = classes;
    this.dispatch = dispatch;
    this.shapes = new Shapes(classes, index, slots, dispatch);
    this.switches = switches;
  }

  List<Callee> of(Call in, MethodInsnNode call) {
    Map<MethodInsnNode, List<Callee>> known = answers.computeIfAbsent(in, k -> new HashMap<>());
    return known.computeIfAbsent(call, unused -> find(in, call));
  }

  private List<Callee> find(Call in, MethodInsnNode call) {
    Method declared = classes.declared(call);
    if (declared != null
        && declared.isLeaf()
        && declared.hasCode()
        && !mayBeOverridden(call, declared)) {
      return List.of(new Callee(Call.of(declared), null));
    }
    List<Target> targets =
        dispatch.targets(call, shapes.of(in, Dispatch.receiver(in.method(), call)));
    Map<Integer, Boolean> truths = new HashMap<>();
    Map<Integer, Set<Shape>> known = new HashMap<>();
    int position = Instructions.hasReceiver(call) ? 1 : 0;
    for (Type type : Type.getArgumentTypes(call.desc)) {
      List<AbstractInsnNode> makers = in.method().operands().makers(call, position);
      if (type.getSort() == Type.BOOLEAN || Instructions.isReference(type)) {
        Boolean truth = switches.truthOf(in, makers);
        if (truth != null) {
          truths.put(position, truth);
        } else if (shapes.isOpen(type)) {
          Set<Shape> argument = shapes.of(in, makers);
          if (!argument.isEmpty() && !argument.contains(Shape.some(type.getInternalName()))) {
            known.put(position, argument);
          }
        }
      }
      position++;
    }
    List<Callee> callees = new ArrayList<>(targets.size());
    for (Target target : targets) {
      Place lambda = target.lambda();
      callees.add(
          new Callee(lambda == null ? enter(target, truths, known) : target.call(), lambda));
    }
    return callees;
  }

  /**
   * The method itself or, if it is abstract, all that implements it: inherited code and lambdas.
   */
  List<Method> bodiesOf(Method method) {
    if (method.hasCode()) {
      return List.of(method);
    }
    return dispatch
        .virtual(method.owner.name, method.name(), method.descriptor(), Set.of())
        .stream()
        .map(Target::method)
        .filter(body -> classes.isOwn(body.owner.name))
        .toList();
  }

  private boolean mayBeOverridden(MethodInsnNode call, Method declared) {
    return call.getOpcode() != Opcodes.INVOKESPECIAL
        && declared.isVirtual()
        && !classes.has(call.owner, Opcodes.ACC_FINAL);
  }

  private Call enter(
      Target target, Map<Integer, Boolean> truths, Map<Integer, Set<Shape>> arguments) {
    if (target.method().isLeaf()) {
      return Call.of(target.method());
    }
    Map<Integer, Set<Shape>> known = new HashMap<>(arguments);
    known.putAll(target.call().shapes());
    Call precise = new Call(target.method(), truths, known);
    Set<Call> seen = variants.computeIfAbsent(target.method(), unused -> new HashSet<>());
    if (seen.size() < MAX_VARIANTS) {
      seen.add(precise);
    }
    return seen.contains(precise)
        ? precise
        : new Call(target.method(), truths, lambdasAmong(known));
  }

  /** A lambda is kept in any case: nothing else would lead to its body. */
  private static Map<Integer, Set<Shape>> lambdasAmong(Map<Integer, Set<Shape>> known) {
    Map<Integer, Set<Shape>> lambdas = new HashMap<>(known);
    lambdas.values().removeIf(each -> each.stream().allMatch(shape -> shape.lambda() == null));
    return lambdas;
  }

  /** The functions that a call hands to a method which is not followed, such as {@code forEach}. */
  List<Callee> functionsPassed(Call in, MethodInsnNode call) {
    List<Target> targets = new ArrayList<>();
    int position = Instructions.hasReceiver(call) ? 1 : 0;
    for (Type type : Type.getArgumentTypes(call.desc)) {
      String name = type.getInternalName();
      if (Dispatch.isJdkFunction(name) && !DEFERS.contains(call.name)) {
        Set<Shape> function = shapes.of(in, in.method().operands().makers(call, position));
        for (Method method : classes.methodsOf(functionalBase(name))) {
          if (method.has(Opcodes.ACC_ABSTRACT) && !method.name().equals("equals")) {
            targets.addAll(dispatch.virtual(name, method.name(), method.descriptor(), function));
          }
        }
      }
      position++;
    }
    return targets.stream().map(target -> new Callee(target.call(), target.lambda())).toList();
  }

  /** The {@code toString} or {@code hashCode} that a method of the JDK calls on its argument. */
  List<Callee> calledBack(Call in, MethodInsnNode call, Method callee) {
    if (!call.desc.startsWith("(Ljava/lang/Object;")) {
      return List.of();
    }
    boolean prints = callee.name().equals("append");
    if (!prints && !(HASHED.contains(callee.owner.name) && !call.name.equals("containsValue"))) {
      return List.of();
    }
    Set<Shape> argument =
        new LinkedHashSet<>(shapes.of(in, in.method().operands().makers(call, 1)));
    argument.removeIf(shape -> ClassPath.isJdk(shape.type()));
    if (argument.isEmpty()) {
      return List.of();
    }
    List<Target> targets =
        prints
            ? dispatch.virtual(OBJECT, "toString", "()Ljava/lang/String;", argument)
            : dispatch.virtual(OBJECT, "hashCode", "()I", argument);
    return targets.stream().map(target -> new Callee(target.call(), null)).toList();
  }

  /** {@code UnaryOperator} inherits its one method. */
  private String functionalBase(String type) {
    return classes.hierarchy(type).stream()
        .filter(each -> classes.methodsOf(each).stream().anyMatch(m -> m.has(Opcodes.ACC_ABSTRACT)))
        .findFirst()
        .orElse(type);
  }
}
