package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.program.Operands;
import dev.tenure.archunit.internal.program.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of the program, a library or the JDK. There is one object for each. */
public final class Method {
  final ClassNode owner;
  private final MethodNode node;
  private final String ownerName;
  private final ClassPath classes;
  private @Nullable MethodNode body;
  private @Nullable Operands operands;
  private @Nullable Graph graph;
  private @Nullable Boolean leaf;

  Method(ClassPath classes, ClassNode owner, String ownerName, MethodNode node) {
    this.classes = classes;
    this.owner = owner;
    this.ownerName = ownerName;
    this.node = node;
  }

  public String name() {
    return node.name;
  }

  public String descriptor() {
    return node.desc;
  }

  public String ownerName() {
    return ownerName;
  }

  /** Whether a subclass could override it, or it could override. */
  public boolean isVirtual() {
    return !has(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE) && !node.name.startsWith("<");
  }

  public boolean isOfAnInterface() {
    return (owner.access & Opcodes.ACC_INTERFACE) != 0;
  }

  public boolean hasCode() {
    return !has(Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE);
  }

  InsnList code() {
    return body().instructions;
  }

  private MethodNode body() {
    if (body == null) {
      body = owner instanceof LibraryClass library ? library.withCode(node) : node;
    }
    return body;
  }

  /** The annotation of this type that it bears, which must be of class retention. */
  public @Nullable AnnotationNode annotation(String type) {
    return find(node.invisibleAnnotations, type);
  }

  static @Nullable AnnotationNode find(@Nullable List<AnnotationNode> annotations, String type) {
    if (annotations != null) {
      for (AnnotationNode annotation : annotations) {
        if (Type.getType(annotation.desc).getClassName().equals(type)) {
          return annotation;
        }
      }
    }
    return null;
  }

  /** The method that the programmer wrote this one in: itself, unless it is a lambda's body. */
  public Method host() {
    if (has(Opcodes.ACC_SYNTHETIC) && node.name.startsWith("lambda$")) {
      for (Method other : classes.methodsOf(owner.name)) {
        if (!other.equals(this) && !other.name().equals("$deserializeLambda$") && isMadeIn(other)) {
          return other.host();
        }
      }
    }
    return this;
  }

  private boolean isMadeIn(Method other) {
    for (AbstractInsnNode instruction : other.code()) {
      Handle made = Instructions.lambdaBody(instruction);
      if (made != null && made.getName().equals(node.name) && made.getDesc().equals(node.desc)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it can neither allocate nor call, as a getter or plain arithmetic. */
  boolean isLeaf() {
    if (leaf == null) {
      leaf = Arrays.stream(code().toArray()).noneMatch(Instructions::callsOrAllocates);
    }
    return leaf;
  }

  boolean has(int access) {
    return (node.access & access) != 0;
  }

  Operands operands() {
    if (operands == null) {
      operands = new Operands(owner.name, body());
    }
    return operands;
  }

  Graph graph() {
    if (graph == null) {
      graph = new Graph(code());
    }
    return graph;
  }

  int indexOf(AbstractInsnNode instruction) {
    return code().indexOf(instruction);
  }

  AbstractInsnNode at(int index) {
    return code().get(index);
  }

  /** What made each object that it may return. */
  List<AbstractInsnNode> results() {
    List<AbstractInsnNode> results = new ArrayList<>();
    for (AbstractInsnNode instruction : code()) {
      if (instruction.getOpcode() == Opcodes.ARETURN) {
        results.addAll(operands().makers(instruction, 0));
      }
    }
    return results;
  }

  /** Whether it returns a value, itself or through a call, as in {@code return fill(new Vec())}. */
  boolean returns(AbstractInsnNode maker) {
    return returnsDirectly(maker)
        || operands().users(maker).stream()
            .anyMatch(
                user ->
                    user instanceof MethodInsnNode call
                        && returnsDirectly(call)
                        && handsBack(call, maker));
  }

  private boolean handsBack(MethodInsnNode call, AbstractInsnNode argument) {
    Method callee = classes.declared(call);
    return callee != null
        && callee.results().stream()
            .anyMatch(
                result ->
                    result instanceof Operands.Parameter parameter
                        && operands().makers(call, parameter.position()).contains(argument));
  }

  private boolean returnsDirectly(AbstractInsnNode maker) {
    return operands().users(maker).stream().anyMatch(user -> user.getOpcode() == Opcodes.ARETURN);
  }

  /** The place of its first line, as ArchUnit writes one. */
  public String location() {
    for (AbstractInsnNode instruction : code()) {
      if (instruction instanceof LineNumberNode) {
        return location(instruction);
      }
    }
    return location(null);
  }

  String location(@Nullable AbstractInsnNode instruction) {
    while (instruction != null && !(instruction instanceof LineNumberNode)) {
      instruction = instruction.getPrevious();
    }
    int line = instruction instanceof LineNumberNode number ? number.line : 0;
    String file =
        owner.sourceFile != null
            ? owner.sourceFile
            : Types.shortName(ownerName()).replaceAll("\\$.*", "") + ".java";
    return "(" + file + ":" + line + ")";
  }

  /** For call chains: {@code Main.run()}. */
  String shortName() {
    return Types.shortName(ownerName()) + "." + host().name() + "()";
  }

  /** For messages. A lambda goes by its host, whose name survives edits. */
  @Override
  public String toString() {
    Method host = host();
    return Arrays.stream(Type.getArgumentTypes(host.descriptor()))
        .map(type -> Types.shortName(type.getClassName()))
        .collect(Collectors.joining(", ", ownerName() + "." + host.name() + "(", ")"));
  }
}
