package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.Call.Shape;
import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.program.Operands.Parameter;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Tells of which classes an object may be, by following it back through parameters, fields and
 * results. Where the trail ends, the answer is its declared type.
 */
final class Shapes {
  private static final int MAX_DEPTH = 4;
  private static final int MAX_CALLERS = 8;
  private static final int MAX_SHAPES = 4;
  private static final int MAX_TARGETS = 2;
  private static final String OBJECT = "java/lang/Object";

  private final ClassPath classes;
  private final Index index;
  private final Slots slots;
  private final Dispatch dispatch;
  private final Map<Field, Set<Shape>> ofFields = new HashMap<>();
  private final Map<Field, Set<Shape>> ofContents = new HashMap<>();
  private final Map<Call, Set<Shape>> ofResults = new HashMap<>();
  private int depth;

  Shapes(ClassPath classes, Index index, Slots slots, Dispatch dispatch) {
    this.classes = classes;
    this.index = index;
    this.slots = slots;
    this.dispatch = dispatch;
  }

  /** Empty if nothing is known, or if the value is null. */
  Set<Shape> of(Call in, List<AbstractInsnNode> makers) {
    if (makers.size() == 1) {
      return of(in, makers.get(0));
    }
    Set<Shape> shapes = new LinkedHashSet<>();
    makers.forEach(maker -> shapes.addAll(of(in, maker)));
    return shapes;
  }

  private Set<Shape> of(Call in, AbstractInsnNode maker) {
    if (maker instanceof Parameter parameter) {
      return in.shapes().getOrDefault(parameter.position(), declared(parameter.declaredType()));
    }
    if (maker.getOpcode() == Opcodes.NEW) {
      return Set.of(Shape.exactly(((TypeInsnNode) maker).desc));
    }
    if (Instructions.lambdaBody(maker) != null) {
      String type = Type.getReturnType(((InvokeDynamicInsnNode) maker).desc).getInternalName();
      return Set.of(new Shape(type, true, new Place(in.method(), maker)));
    }
    if (maker instanceof FieldInsnNode read) {
      return ofField(classes.field(read));
    }
    if (maker instanceof MethodInsnNode call) {
      return ofResult(in, call);
    }
    return maker.getOpcode() == Opcodes.ACONST_NULL ? Set.of() : ofElement(in.method(), maker);
  }

  /** Whether an object of this type may be of more than one class. */
  boolean isOpen(Type type) {
    if (type.getSort() != Type.OBJECT) {
      return false;
    }
    String name = type.getInternalName();
    return classes.has(name, Opcodes.ACC_ABSTRACT)
        || index.concreteSubtypes(name).stream().anyMatch(subtype -> !subtype.equals(name));
  }

  private static Set<Shape> declared(Type type) {
    return Set.of(Shape.some(type.getSort() == Type.OBJECT ? type.getInternalName() : OBJECT));
  }

  /** Many classes say little more than their common type, and cost much more to follow. */
  private Set<Shape> limited(Set<Shape> shapes, Type type) {
    // The JDK's types have no search of subtypes to fall back on.
    if (!ClassPath.isJdk(type.getInternalName())
        && (shapes.size() > MAX_SHAPES || shapes.containsAll(declared(type)))) {
      shapes.removeIf(shape -> !isFunction(shape));
      shapes.addAll(declared(type));
    }
    return shapes;
  }

  private Set<Shape> ofField(Field field) {
    Set<Shape> shapes = ofFields.get(field);
    if (shapes == null) {
      Type type = Type.getType(field.descriptor());
      shapes = declared(type);
      ofFields.put(field, shapes);
      boolean allWritesSeen =
          classes.isOwn(field.owner())
              || (field.access() & (Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) != 0;
      if (allWritesSeen && isOpen(type)) {
        Set<Shape> stored = new LinkedHashSet<>();
        for (Place write : index.writesOf(field)) {
          stored.addAll(stored(write.method(), write.storedValue(), 0));
        }
        shapes = stored.isEmpty() ? shapes : limited(stored, type);
        ofFields.put(field, shapes);
      }
    }
    return shapes;
  }

  /** A value that any caller may have supplied, as that of a constructor or a setter. */
  private Set<Shape> stored(Method method, List<AbstractInsnNode> makers, int callsUp) {
    Set<Shape> shapes = new LinkedHashSet<>();
    for (AbstractInsnNode maker : makers) {
      if (maker instanceof Parameter parameter
          && callsUp < MAX_DEPTH
          && classes.isOwn(method.owner.name)
          && classes.declarationsOf(method).size() == 1
          && !index.callsOf(method).isEmpty()
          && index.callsOf(method).size() <= MAX_CALLERS) {
        for (Place call : index.callsOf(method)) {
          List<AbstractInsnNode> argument =
              call.method().operands().makers(call.instruction(), parameter.position());
          shapes.addAll(stored(call.method(), argument, callsUp + 1));
        }
      } else {
        shapes.addAll(of(Call.of(method), maker));
      }
    }
    return shapes;
  }

  private Set<Shape> ofResult(Call in, MethodInsnNode call) {
    Type type = Type.getReturnType(call.desc);
    if (call.owner.equals("java/util/Objects") && call.name.equals("requireNonNull")) {
      return of(in, in.method().operands().makers(call, 0));
    }
    if (type.getSort() == Type.OBJECT && type.getInternalName().equals(OBJECT)) {
      return ofElement(in.method(), call);
    }
    boolean abstractType =
        type.getSort() == Type.OBJECT && classes.has(type.getInternalName(), Opcodes.ACC_ABSTRACT);
    if (!abstractType || depth >= MAX_DEPTH) {
      return declared(type);
    }
    depth++;
    List<Call> targets =
        dispatch.targets(call, of(in, Dispatch.receiver(in.method(), call))).stream()
            .map(Dispatch.Target::call)
            .toList();
    Set<Shape> shapes = new LinkedHashSet<>();
    if (targets.size() <= MAX_TARGETS) {
      targets.forEach(target -> shapes.addAll(returnedBy(target)));
    }
    depth--;
    return shapes.isEmpty() ? declared(type) : limited(shapes, type);
  }

  private Set<Shape> returnedBy(Call target) {
    Set<Shape> shapes = ofResults.get(target);
    if (shapes == null) {
      shapes = of(target, target.method().results());
      ofResults.put(target, shapes);
    }
    return shapes;
  }

  /** Any object, but above all one that the program put into the container it comes from. */
  private Set<Shape> ofElement(Method method, AbstractInsnNode maker) {
    Set<Shape> shapes = new LinkedHashSet<>(List.of(Shape.some(OBJECT)));
    // Other elements are found among the subtypes of what they are cast to.
    if (maker.getOpcode() != Opcodes.AALOAD
        && !(maker.getNext() instanceof TypeInsnNode cast && Dispatch.isJdkFunction(cast.desc))) {
      return shapes;
    }
    for (Field container : slots.containersOf(method, maker)) {
      if (classes.isOwn(container.owner())) {
        shapes.addAll(lambdasIn(container));
      }
    }
    return shapes;
  }

  /** Those that implement an interface of the JDK, which no search of subtypes would find. */
  private Set<Shape> lambdasIn(Field container) {
    Set<Shape> shapes = ofContents.get(container);
    if (shapes != null) {
      return shapes;
    }
    ofContents.put(container, Set.of());
    shapes = new LinkedHashSet<>();
    for (Place read : index.accessesOf(container)) {
      for (AbstractInsnNode user : read.method().operands().users(read.instruction())) {
        if (Slots.stores(user)) {
          shapes.addAll(stored(read.method(), read.method().operands().lastMakers(user), 0));
        }
      }
    }
    shapes.removeIf(shape -> !shape.exact() || !isFunction(shape));
    ofContents.put(container, shapes);
    return shapes;
  }

  private boolean isFunction(Shape shape) {
    return classes.hierarchy(shape.type()).stream().anyMatch(Dispatch::isJdkFunction);
  }
}
