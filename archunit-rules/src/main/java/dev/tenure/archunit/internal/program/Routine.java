package dev.tenure.archunit.internal.program;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method, constructor, static initialiser or lambda body. */
public final class Routine {
  private final String owner;
  private final String sourceFile;
  private final MethodNode method;
  private final String signature;
  private final List<Site> sites = new ArrayList<>();
  private int firstLine;
  private @Nullable Routine creator;
  private @Nullable List<Site> parameters;
  private @Nullable Values values;

  Routine(String owner, String sourceFile, MethodNode method) {
    this.owner = owner;
    this.sourceFile = sourceFile;
    this.method = method;
    this.signature = method.name + method.desc;
    int index = 0;
    int line = 0;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LineNumberNode number) {
        line = number.line;
        firstLine = firstLine == 0 ? line : firstLine;
      } else if (node.getOpcode() >= Opcodes.LDC) {
        Site site = Site.decode(this, node, index, line);
        if (site != null) {
          sites.add(site);
        }
      }
      index++;
    }
  }

  public String owner() {
    return owner;
  }

  public String name() {
    return method.name;
  }

  public String descriptor() {
    return method.desc;
  }

  public List<Site> sites() {
    return sites;
  }

  public List<Site> sites(Site.Kind kind) {
    return sites.stream().filter(site -> site.kind() == kind).toList();
  }

  public boolean isStatic() {
    return (method.access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isPrivate() {
    return (method.access & Opcodes.ACC_PRIVATE) != 0;
  }

  public boolean isPublic() {
    return (method.access & Opcodes.ACC_PUBLIC) != 0;
  }

  public boolean isAbstract() {
    return (method.access & Opcodes.ACC_ABSTRACT) != 0;
  }

  public boolean isSynthetic() {
    return (method.access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  public boolean isConstructor() {
    return method.name.equals("<init>");
  }

  /** Whether a subclass could override it, or it could override. */
  public boolean isVirtual() {
    return !isStatic() && !isPrivate() && !isConstructor();
  }

  /** The routine that the programmer wrote this one in: itself, unless it is a lambda body. */
  public Routine host() {
    return creator == null ? this : creator.host();
  }

  public String returnType() {
    return Type.getReturnType(method.desc).getClassName();
  }

  /** The receiver first, if there is one. */
  public List<String> parameterTypes() {
    return parameterTypes(isStatic() ? null : owner, method.desc);
  }

  /** The receiver first, if there is one. */
  public List<Site> parameters() {
    if (parameters == null) {
      parameters = new ArrayList<>();
      for (int i = 0, count = parameterTypes().size(); i < count; i++) {
        parameters.add(new Site(this, new InsnNode(Opcodes.NOP), -i - 1, firstLine));
      }
    }
    return parameters;
  }

  /** Whether one of this routine's sites is inside a loop. */
  public boolean repeats(Site site) {
    return shareALoop(site, site);
  }

  /** Whether one jump leads back over both of these sites. */
  public boolean shareALoop(Site one, Site other) {
    Site last = one.index() > other.index() ? one : other;
    for (AbstractInsnNode node = last.instruction(); node != null; node = node.getNext()) {
      if (node instanceof JumpInsnNode jump
          && method.instructions.indexOf(jump.label) <= Math.min(one.index(), other.index())) {
        return true;
      }
    }
    return false;
  }

  public String location() {
    return "(" + sourceFile + ":" + firstLine + ")";
  }

  /** For call chains: {@code Main.run()}. */
  public String shortName() {
    return Types.shortName(owner) + "." + host().name() + "()";
  }

  /** For messages. A lambda goes by its host, whose name survives edits. */
  @Override
  public String toString() {
    Routine host = host();
    return parameterTypes(null, host.descriptor()).stream()
        .map(Types::shortName)
        .collect(Collectors.joining(", ", owner + "." + host.name() + "(", ")"));
  }

  static List<String> parameterTypes(@Nullable String receiver, String descriptor) {
    List<String> types = new ArrayList<>();
    if (receiver != null) {
      types.add(receiver);
    }
    for (Type type : Type.getArgumentTypes(descriptor)) {
      types.add(type.getClassName());
    }
    return types;
  }

  void createdIn(Routine routine) {
    if (creator == null && !routine.host().equals(this)) {
      creator = routine;
    }
  }

  String signature() {
    return signature;
  }

  String sourceFile() {
    return sourceFile;
  }

  /** Worked out on demand: few routines are ever asked. */
  Values values() {
    if (values == null) {
      values = new Values(this, method);
    }
    return values;
  }
}
