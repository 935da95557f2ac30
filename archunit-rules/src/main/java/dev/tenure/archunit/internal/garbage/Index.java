package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Where the program uses each field, method and interface, frame code or not. */
final class Index {
  private final ClassPath classes;
  private final Map<String, List<Place>> accessesByName = new HashMap<>();
  private final Map<String, List<Place>> callsByName = new HashMap<>();
  private final Map<String, List<Place>> lambdas = new HashMap<>();
  private final Map<String, List<String>> subtypes = new HashMap<>();
  private final Map<Field, List<Place>> accesses = new HashMap<>();
  private final Map<Method, List<Place>> calls = new HashMap<>();

  Index(ClassPath classes) {
    this.classes = classes;
    Set<String> types = new LinkedHashSet<>();
    classes.ownClasses().forEach(node -> types.add(node.name));
    for (Method method : classes.ownMethods()) {
      for (AbstractInsnNode instruction : method.code()) {
        Handle body = Instructions.lambdaBody(instruction);
        if (instruction instanceof FieldInsnNode access) {
          add(accessesByName, access.name, new Place(method, access));
        } else if (instruction instanceof MethodInsnNode call) {
          add(callsByName, nameOf(call.owner, call.name), new Place(method, call));
        } else if (instruction.getOpcode() == Opcodes.NEW) {
          types.add(((TypeInsnNode) instruction).desc);
        } else if (body != null) {
          add(callsByName, nameOf(body.getOwner(), body.getName()), new Place(method, instruction));
          String type =
              Type.getReturnType(((InvokeDynamicInsnNode) instruction).desc).getInternalName();
          classes
              .hierarchy(type)
              .forEach(each -> add(lambdas, each, new Place(method, instruction)));
        }
      }
    }
    for (String type : types) {
      if (!ClassPath.isJdk(type)
          && !classes.has(type, Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) {
        classes.hierarchy(type).forEach(each -> add(subtypes, each, type));
      }
    }
  }

  /** A constructor goes by its class. */
  private static String nameOf(String owner, String method) {
    return method.equals("<init>") ? owner : method;
  }

  private static <T> void add(Map<String, List<T>> index, String key, T value) {
    index.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
  }

  /** The program's concrete classes of a type, and the library classes that it constructs. */
  List<String> concreteSubtypes(String type) {
    return subtypes.getOrDefault(type, List.of());
  }

  List<Place> lambdasOf(String type) {
    return lambdas.getOrDefault(type, List.of());
  }

  /** Whether a call that names a method may run another. */
  boolean mayBeOverridden(Method method) {
    return method.isVirtual()
        && (!classes.isOwn(method.owner.name)
            || concreteSubtypes(method.owner.name).stream()
                .map(type -> classes.resolve(type, method.name(), method.descriptor()))
                .anyMatch(inSubtype -> !method.equals(inSubtype)));
  }

  /**
   * The program's calls and lambdas that run a method of this name. The owner counts only for a
   * constructor.
   */
  List<Place> mentionsOf(String owner, String name) {
    return callsByName.getOrDefault(nameOf(owner, name), List.of());
  }

  /** The program's calls that name this very method. */
  List<Place> callsOf(Method method) {
    return calls.computeIfAbsent(method, this::findCalls);
  }

  private List<Place> findCalls(Method method) {
    return mentionsOf(method.owner.name, method.name()).stream()
        .filter(
            place ->
                place.instruction() instanceof MethodInsnNode call
                    && call.desc.equals(method.descriptor())
                    && method.equals(classes.declared(call)))
        .toList();
  }

  /** The reads and writes of a field in the program, and in the class that declares it. */
  List<Place> accessesOf(Field field) {
    return accesses.computeIfAbsent(field, this::findAccesses);
  }

  List<Place> writesOf(Field field) {
    return accessesOf(field).stream()
        .filter(place -> Instructions.writesField(place.instruction()))
        .toList();
  }

  private List<Place> findAccesses(Field field) {
    Collection<Place> candidates =
        new ArrayList<>(accessesByName.getOrDefault(field.name(), List.of()));
    if (!classes.isOwn(field.owner())) {
      for (Method method : classes.methodsOf(field.owner())) {
        for (AbstractInsnNode instruction : method.code()) {
          if (instruction instanceof FieldInsnNode access && access.name.equals(field.name())) {
            candidates.add(new Place(method, access));
          }
        }
      }
    }
    return candidates.stream()
        .filter(place -> classes.field((FieldInsnNode) place.instruction()).equals(field))
        .toList();
  }
}
