package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.program.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The program's classes, and those of the class path and the JDK, which it reads on demand. */
public final class ClassPath {
  /** A field, in the class that declares it. */
  record Field(String owner, String name, String descriptor, int access) {
    String ownerName() {
      return owner.replace('/', '.');
    }
  }

  private record Signature(String name, String descriptor) {}

  private final ClassLoader loader =
      Objects.requireNonNullElse(
          Thread.currentThread().getContextClassLoader(), ClassPath.class.getClassLoader());
  private final Map<String, ClassNode> own = new LinkedHashMap<>();
  private final Map<String, Optional<ClassNode>> libraries = new HashMap<>();
  private final Map<String, Set<String>> hierarchies = new HashMap<>();
  private final Map<String, Map<Signature, Method>> methods = new HashMap<>();
  private final Map<MethodInsnNode, Optional<Method>> declarations = new HashMap<>();
  private final Map<FieldInsnNode, Field> fields = new HashMap<>();

  public ClassPath(Program program) {
    program.classes().forEach(code -> own.put(code.node().name, code.node()));
  }

  static boolean isJdk(String type) {
    return type.startsWith("java/")
        || type.startsWith("javax/")
        || type.startsWith("jdk/")
        || type.startsWith("sun/")
        || type.startsWith("[");
  }

  /** Whether the class of this binary name can be read. */
  public boolean contains(String name) {
    return find(name.replace('.', '/')) != null;
  }

  boolean isOwn(String type) {
    return own.containsKey(type);
  }

  Collection<ClassNode> ownClasses() {
    return own.values();
  }

  public List<Method> ownMethods() {
    return own.keySet().stream().flatMap(type -> methodsOf(type).stream()).toList();
  }

  /** The classes that were looked for and are not on the class path. */
  public List<String> missing() {
    return libraries.entrySet().stream()
        .filter(entry -> entry.getValue().isEmpty() && !isJdk(entry.getKey()))
        .map(entry -> entry.getKey().replace('/', '.'))
        .sorted()
        .toList();
  }

  @Nullable ClassNode find(String type) {
    ClassNode node = own.get(type);
    return node != null ? node : libraries.computeIfAbsent(type, this::read).orElse(null);
  }

  private Optional<ClassNode> read(String type) {
    try (InputStream file = loader.getResourceAsStream(type + ".class")) {
      return file == null ? Optional.empty() : Optional.of(new LibraryClass(file.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the class " + type, e);
    }
  }

  /** Whether the class is known and has one of these flags. */
  boolean has(String type, int access) {
    ClassNode node = find(type);
    return node != null && (node.access & access) != 0;
  }

  boolean isAnnotated(String type, String annotation) {
    ClassNode node = find(type);
    return node != null && Method.find(node.invisibleAnnotations, annotation) != null;
  }

  /** The type itself, its superclasses from the nearest, then its interfaces. */
  Set<String> hierarchy(String type) {
    Set<String> all = hierarchies.get(type);
    if (all == null) {
      all = new LinkedHashSet<>(List.of(type));
      hierarchies.put(type, all);
      ClassNode node = find(type);
      if (node != null && node.superName != null) {
        all.addAll(hierarchy(node.superName));
        for (String implemented : node.interfaces) {
          all.addAll(hierarchy(implemented));
        }
      }
      all.add("java/lang/Object");
    }
    return all;
  }

  boolean isSubtype(String type, String supertype) {
    return hierarchy(type).contains(supertype);
  }

  Collection<Method> methodsOf(String type) {
    return bySignature(type).values();
  }

  private Map<Signature, Method> bySignature(String type) {
    return methods.computeIfAbsent(
        type,
        unused -> {
          Map<Signature, Method> declared = new LinkedHashMap<>();
          ClassNode node = find(type);
          if (node != null) {
            String name = type.replace('/', '.');
            for (MethodNode method : node.methods) {
              declared.put(
                  new Signature(method.name, method.desc), new Method(this, node, name, method));
            }
          }
          return declared;
        });
  }

  /** The method that an object of this class has, as the JVM picks it. It may be abstract. */
  @Nullable Method resolve(String type, String name, String descriptor) {
    Signature signature = new Signature(name, descriptor);
    Method best = null;
    for (String each : hierarchy(type)) {
      Method method = bySignature(each).get(signature);
      if (method != null) {
        if (!has(each, Opcodes.ACC_INTERFACE)) {
          return method;
        }
        if (best == null
            || isSubtype(each, best.owner.name)
            || (!best.hasCode() && !isSubtype(best.owner.name, each))) {
          best = method;
        }
      }
    }
    return best;
  }

  /** The method that a call names, whatever may override it. */
  @Nullable Method declared(MethodInsnNode call) {
    return declarations
        .computeIfAbsent(call, k -> Optional.ofNullable(resolve(call.owner, call.name, call.desc)))
        .orElse(null);
  }

  /** The method itself, and each one that it overrides. */
  public List<Method> declarationsOf(Method method) {
    List<Method> all = new ArrayList<>(List.of(method));
    if (!method.isVirtual()) {
      return all;
    }
    Signature signature = new Signature(method.name(), method.descriptor());
    for (String type : hierarchy(method.owner.name)) {
      Method other = bySignature(type).get(signature);
      if (other != null && !other.equals(method) && other.isVirtual()) {
        all.add(other);
      }
    }
    return all;
  }

  /** Whether a method's class is the type of this binary name, or a subtype. */
  public boolean isWithin(Method method, String supertype) {
    return isSubtype(method.owner.name, supertype.replace('.', '/'));
  }

  Field field(FieldInsnNode access) {
    return fields.computeIfAbsent(access, this::declaration);
  }

  private Field declaration(FieldInsnNode access) {
    for (String type : hierarchy(access.owner)) {
      ClassNode node = find(type);
      if (node != null) {
        for (FieldNode field : node.fields) {
          if (field.name.equals(access.name)) {
            return new Field(type, field.name, field.desc, field.access);
          }
        }
      }
    }
    return new Field(access.owner, access.name, access.desc, Opcodes.ACC_PUBLIC);
  }
}
