package dev.tenure.archunit.internal.program;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The code of one class. */
public final class ClassCode {
  private final JavaClass type;
  private final ClassNode node;
  private final Map<String, Routine> routines = new LinkedHashMap<>();

  ClassCode(JavaClass type, ClassNode node) {
    this.type = type;
    this.node = node;
    String sourceFile = type.getSourceCodeLocation().getSourceFileName();
    for (MethodNode method : node.methods) {
      // It repeats each serializable lambda of the class, as if written a second time.
      if (!method.name.equals("$deserializeLambda$")) {
        Routine routine = new Routine(name(), sourceFile, method);
        routines.put(routine.signature(), routine);
      }
    }
    for (Routine routine : routines.values()) {
      for (Site site : routine.sites()) {
        if (site.kind() == Site.Kind.LAMBDA && site.owner().equals(name())) {
          Routine body = routines.get(site.signature());
          if (body != null && body.isSynthetic()) {
            body.createdIn(routine);
          }
        }
      }
    }
  }

  public JavaClass type() {
    return type;
  }

  public ClassNode node() {
    return node;
  }

  public String name() {
    return type.getName();
  }

  public boolean isConcrete() {
    return (node.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_SYNTHETIC))
        == 0;
  }

  public Collection<Routine> routines() {
    return routines.values();
  }

  /** In the order of the source, which ArchUnit does not keep. */
  public List<String> enumConstants() {
    return node.fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
        .map(field -> field.name)
        .toList();
  }

  /** A class has no line of its own; its first routine's is close. */
  public String location() {
    return routines.isEmpty()
        ? type.getSourceCodeLocation().toString()
        : routines.values().iterator().next().location();
  }

  @Nullable Routine routine(String signature) {
    return routines.get(signature);
  }

  boolean declaresField(String name) {
    for (FieldNode field : node.fields) {
      if (field.name.equals(name)) {
        return true;
      }
    }
    return false;
  }
}
