package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Call.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells which methods a call may run on a receiver of given shapes. */
final class Dispatch {
  /**
   * A method that may run.
   *
   * @param receiver what its {@code this} then is, if it has one
   * @param lambda the lambda whose body it is, in which case the call's arguments are not its own
   */
  record Target(Method method, @Nullable Shape receiver, @Nullable Place lambda) {
    Call call() {
      boolean telling = receiver != null && !receiver.equals(Shape.some(method.owner.name));
      return telling ? new Call(method, Map.of(), Map.of(0, Set.of(receiver))) : Call.of(method);
    }
  }

  /** The class that a type of the JDK is taken to be where nothing more is known. */
  private static final Map<String, String> USUAL =
      Map.ofEntries(
          Map.entry("java/lang/Iterable", "java/util/ArrayList"),
          Map.entry("java/util/Collection", "java/util/ArrayList"),
          Map.entry("java/util/List", "java/util/ArrayList"),
          Map.entry("java/util/Set", "java/util/HashSet"),
          Map.entry("java/util/Map", "java/util/HashMap"),
          Map.entry("java/util/Queue", "java/util/ArrayDeque"),
          Map.entry("java/util/Deque", "java/util/ArrayDeque"),
          Map.entry("java/util/EnumSet", "java/util/RegularEnumSet"),
          Map.entry("java/util/SortedSet", "java/util/TreeSet"),
          Map.entry("java/util/NavigableSet", "java/util/TreeSet"),
          Map.entry("java/util/SortedMap", "java/util/TreeMap"),
          Map.entry("java/util/NavigableMap", "java/util/TreeMap"),
          Map.entry("java/lang/CharSequence", "java/lang/String"),
          Map.entry("java/nio/ByteBuffer", "java/nio/HeapByteBuffer"),
          Map.entry("java/nio/ShortBuffer", "java/nio/HeapShortBuffer"),
          Map.entry("java/nio/IntBuffer", "java/nio/HeapIntBuffer"),
          Map.entry("java/nio/FloatBuffer", "java/nio/HeapFloatBuffer"));

  private record Question(String owner, String name, String descriptor, Shape receiver) {}

  private final ClassPath classes;
  private final Index index;
  private final Map<Question, List<Target>> answers = new HashMap<>();

  Dispatch(ClassPath classes, Index index) {
    this.classes = classes;
    this.index = index;
  }

  static boolean isJdkFunction(String type) {
    return type.startsWith("java/util/function/")
        || type.equals("java/lang/Runnable")
        || type.equals("java/util/Comparator")
        || type.equals("java/util/concurrent/Callable");
  }

  static List<AbstractInsnNode> receiver(Method in, MethodInsnNode call) {
    return Instructions.hasReceiver(call) ? in.operands().makers(call, 0) : List.of();
  }

  List<Target> targets(MethodInsnNode call, Set<Shape> receivers) {
    Method declared = classes.declared(call);
    if (call.getOpcode() == Opcodes.INVOKESTATIC || call.owner.startsWith("[")) {
      return declared == null ? List.of() : List.of(new Target(declared, null, null));
    }
    if (declared != null && (call.getOpcode() == Opcodes.INVOKESPECIAL || !declared.isVirtual())) {
      Shape only = receivers.size() == 1 ? receivers.iterator().next() : null;
      boolean fits = only != null && classes.isSubtype(only.type(), call.owner);
      return List.of(new Target(declared, fits ? only : null, null));
    }
    return virtual(call.owner, call.name, call.desc, receivers);
  }

  List<Target> virtual(String owner, String name, String descriptor, Set<Shape> receivers) {
    List<Target> targets = new ArrayList<>();
    for (Shape receiver : receivers.isEmpty() ? Set.of(Shape.some(owner)) : receivers) {
      boolean fits = classes.isSubtype(receiver.type(), owner);
      if (fits || !receiver.exact()) {
        Question question =
            new Question(owner, name, descriptor, fits ? receiver : Shape.some(owner));
        List<Target> answer = answers.get(question);
        if (answer == null) {
          // A method reference may lead back to the same question.
          answers.put(question, List.of());
          answer = answer(question).stream().distinct().toList();
          answers.put(question, answer);
        }
        targets.addAll(answer);
      }
    }
    return targets;
  }

  private List<Target> answer(Question question) {
    Shape receiver = question.receiver();
    String type = receiver.type();
    List<Target> targets = new ArrayList<>();
    Place lambda = receiver.lambda();
    if (lambda != null && runs(lambda, question)) {
      return bodies(lambda);
    }
    if (receiver.exact() || ClassPath.isJdk(type)) {
      // All classes are Objects and many are Iterables, so subtypes of those would tell nothing.
      String taken = receiver.exact() ? type : USUAL.getOrDefault(type, type);
      add(question, taken, new Shape(taken, receiver.exact(), lambda), targets);
      return targets;
    }
    List<String> subtypes = index.concreteSubtypes(type);
    if (subtypes.isEmpty() || !classes.has(type, Opcodes.ACC_ABSTRACT)) {
      add(question, type, receiver, targets);
    }
    subtypes.forEach(subtype -> add(question, subtype, receiver, targets));
    for (Place each : index.lambdasOf(type)) {
      if (runs(each, question)) {
        targets.addAll(bodies(each));
      }
    }
    return targets;
  }

  private void add(Question question, String type, Shape receiver, List<Target> targets) {
    Method method = classes.resolve(type, question.name(), question.descriptor());
    if (method != null && !method.has(Opcodes.ACC_ABSTRACT)) {
      boolean inherited = classes.isSubtype(receiver.type(), method.owner.name);
      targets.add(new Target(method, inherited ? receiver : null, null));
    }
  }

  private static boolean runs(Place lambda, Question question) {
    return ((InvokeDynamicInsnNode) lambda.instruction()).name.equals(question.name());
  }

  private List<Target> bodies(Place lambda) {
    Handle body = Objects.requireNonNull(Instructions.lambdaBody(lambda.instruction()));
    Method declared = classes.resolve(body.getOwner(), body.getName(), body.getDesc());
    boolean virtual =
        body.getTag() == Opcodes.H_INVOKEVIRTUAL || body.getTag() == Opcodes.H_INVOKEINTERFACE;
    if (declared == null) {
      return List.of();
    }
    if (!virtual || !declared.isVirtual()) {
      return List.of(new Target(declared, null, lambda));
    }
    return virtual(body.getOwner(), body.getName(), body.getDesc(), Set.of()).stream()
        .map(target -> new Target(target.method(), target.receiver(), lambda))
        .toList();
  }
}
