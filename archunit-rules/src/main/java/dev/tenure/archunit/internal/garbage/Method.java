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
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of the program, a library or the JDK. There is one object for each. */
public final class Method {
  final ClassNode owner;
  final MethodNode node;
  private final String ownerName;
  private @Nullable Operands operands;
  private @Nullable Graph graph;
  private @Nullable Boolean leaf;

  Method(ClassNode owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
    this.ownerName = owner.name.replace('/', '.');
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

  public boolean hasCode() {
    return node.instructions.size() > 0;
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
      for (MethodNode other : owner.methods) {
        if (!other.equals(node) && !other.name.equals("$deserializeLambda$") && creates(other)) {
          return new Method(owner, other).host();
        }
      }
    }
    return this;
  }

  private boolean creates(MethodNode other) {
    for (AbstractInsnNode instruction : other.instructions) {
      Handle body = Instructions.lambdaBody(instruction);
      if (body != null && body.getName().equals(node.name) && body.getDesc().equals(node.desc)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it can neither allocate nor call, as a getter or plain arithmetic. */
  boolean isLeaf() {
    if (leaf == null) {
      leaf = Arrays.stream(node.instructions.toArray()).noneMatch(Instructions::callsOrAllocates);
    }
    return leaf;
  }

  boolean has(int access) {
    return (node.access & access) != 0;
  }

  Operands operands() {
    if (operands == null) {
      operands = new Operands(owner.name, node);
    }
    return operands;
  }

  Graph graph() {
    if (graph == null) {
      graph = new Graph(node.instructions);
    }
    return graph;
  }

  int indexOf(AbstractInsnNode instruction) {
    return node.instructions.indexOf(instruction);
  }

  AbstractInsnNode at(int index) {
    return node.instructions.get(index);
  }

  /** What made each object that it may return. */
  List<AbstractInsnNode> results() {
    List<AbstractInsnNode> results = new ArrayList<>();
    for (AbstractInsnNode instruction : node.instructions) {
      if (instruction.getOpcode() == Opcodes.ARETURN) {
        results.addAll(operands().makers(instruction, 0));
      }
    }
    return results;
  }

  boolean returns(AbstractInsnNode maker) {
    return operands().users(maker).stream().anyMatch(user -> user.getOpcode() == Opcodes.ARETURN);
  }

  /** The place of its first line, as ArchUnit writes one. */
  public String location() {
    for (AbstractInsnNode instruction : node.instructions) {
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
