package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tenure.processor.Member.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides how each component of an annotated record is stored, or rejects it. */
final class MemberReader {
  /** Beyond this, a generated method could pass the JVM's limit of 64 KiB. */
  private static final int MAX_MEMBERS = 1000;

  enum Target {
    /** What is not flat is kept by reference, and {@code @Inline} makes more types flat. */
    COLUMNS(256),
    /** What is not flat is an error, and arrays of a fixed length are flat. */
    STRUCT(64);

    /**
     * How deep records may be nested. A struct's layout is one expression, on which the compiler
     * would overflow its stack, and a pool's source grows with the cube of the depth.
     */
    private final int maxDepth;

    Target(int maxDepth) {
      this.maxDepth = maxDepth;
    }
  }

  private final Subject subject;
  private final Target target;
  private final Set<String> openRecords = new HashSet<>();
  private int members;

  MemberReader(Subject subject, Target target) {
    this.subject = subject;
    this.target = target;
  }

  Member read() throws Rejection {
    openRecords.add(subject.name().canonicalName());
    mentionMembers(subject.element());
    AccessorNames names = new AccessorNames(subject, target);
    List<Member> children = new ArrayList<>();
    for (Component component : Component.of(subject.element())) {
      Member member = readTopLevel(component);
      names.add(member, component.element());
      children.add(member);
    }
    return Member.flat(List.of(), Shape.FLAT_RECORD, subject.name(), children);
  }

  private Member readTopLevel(Component component) throws Rejection {
    TypeUse use = new TypeUse(component.type(), subject);
    if (use.unresolved() != null) {
      throw Rejection.unresolved(component.element());
    }
    TypeElement hidden = use.hidden();
    if (hidden != null) {
      throw subject.reject(
          component.element(),
          "'"
              + component.name()
              + "' uses "
              + hidden.getQualifiedName()
              + ", which is private, protected or not exported. Make it visible to this package.");
    }
    List<String> path = List.of(component.name());
    int membersBefore = members;
    try {
      return readFlat(component, path, component, /* inline= */ false);
    } catch (NotFlat notFlat) {
      if (target == Target.STRUCT) {
        throw new Rejection(component.element(), "NonTrivialFrameType", notFlat.describe(subject));
      }
      if (notFlat.isSubject()) {
        throw new Rejection(component.element(), "Pooled", notFlat.describe(subject));
      }
      if (asksForInline(component, new HashSet<>())) {
        throw new Rejection(component.element(), "Pooled", notFlat.describeInline(subject));
      }
      members = membersBefore + 1;
      TypeName type = component.isNullable() ? subject.nullable(use.name()) : use.name();
      return Member.leaf(path, Shape.REFERENCE, type, ClassName.OBJECT);
    }
  }

  /**
   * Reads a component at any depth.
   *
   * @param top the subject's own component, where errors stand
   * @param inline whether a component around this one has {@code @Inline}
   */
  private Member readFlat(Component component, List<String> path, Component top, boolean inline)
      throws NotFlat, Rejection {
    count(1);
    TypeMirror type = component.type();
    TypeUse use = new TypeUse(type, subject);
    if (use.unresolved() != null) {
      throw subject.reject(
          top.element(),
          "'"
              + String.join(".", path)
              + "' has the type "
              + use.unresolved()
              + ", which cannot be found. Add it to the class path.");
    }
    if (use.hidden() != null) {
      throw new NotFlat(
          path,
          "has the type "
              + type
              + ", which is not visible to this package. Make it public, and export its package.");
    }
    boolean byValue = inline || component.inline() != null;
    if (target == Target.COLUMNS && component.inline() != null && component.isNullable()) {
      throw subject.reject(
          top.element(),
          "'"
              + String.join(".", path)
              + "' is stored by value, so it cannot be null. Remove @Nullable or @Inline.");
    }
    Integer length = lengthOf(component, path, top, byValue);
    if (length != null) {
      return readArray(component, length, path, top);
    }
    if (type.getKind().isPrimitive()) {
      return Member.leaf(path, Shape.PRIMITIVE, use.name(), use.name());
    }
    if (type.getKind() == TypeKind.ARRAY
        && ((ArrayType) type).getComponentType().getKind() != TypeKind.ARRAY) {
      throw NotFlat.noLength(path);
    }
    if (type.getKind() != TypeKind.DECLARED) {
      throw NotFlat.reference(path, type);
    }
    TypeElement element = TypeUse.elementOf(type);
    if (isHandle(element)) {
      return Member.leaf(path, Shape.HANDLE, use.name(), TypeName.LONG);
    }
    if (target == Target.COLUMNS && component.isNullable() && !isSubject(element)) {
      throw NotFlat.reference(path, type); // Only a reference can be null.
    }
    if (element.getKind() == ElementKind.RECORD) {
      return Member.flat(
          path, Shape.FLAT_RECORD, use.name(), readRecord(element, path, top, byValue));
    }
    if (element.getEnclosedElements().stream()
        .anyMatch(inner -> inner.getKind() == ElementKind.ENUM_CONSTANT)) {
      subject.suppress("EnumOrdinal");
      return Member.leaf(path, Shape.ENUM, use.name(), TypeName.INT);
    }

    List<Member> fields = new ArrayList<>();
    for (VariableElement field : FlatClass.fields(element, subject, target)) {
      TypeName primitive = new TypeUse(field.asType(), subject).name();
      fields.add(
          Member.leaf(
              append(path, field.getSimpleName().toString()),
              Shape.PRIMITIVE,
              primitive,
              primitive));
    }
    MathType math = MathType.of(ClassName.get(element));
    if (fields.isEmpty() && math != null && (byValue || target == Target.STRUCT)) {
      fields.addAll(elementsOf(math, path));
    }
    if (fields.isEmpty()) {
      throw NotFlat.reference(path, type);
    }
    count(fields.size());
    return Member.flat(path, Shape.FLAT_CLASS, use.name(), fields);
  }

  private List<Member> readRecord(
      TypeElement record, List<String> path, Component top, boolean inline)
      throws NotFlat, Rejection {
    String name = record.getQualifiedName().toString();
    if (path.size() > target.maxDepth) {
      throw subject.reject(
          top.element(),
          "'"
              + top.name()
              + "' has records nested more than "
              + target.maxDepth
              + " deep. Flatten them.");
    }
    if (!openRecords.add(name)) {
      throw NotFlat.cycle(path, record, isSubject(record));
    }
    try {
      mentionMembers(record);
      List<Member> children = new ArrayList<>();
      NotFlat cycle = null;
      for (Component component : Component.of(record)) {
        try {
          children.add(readFlat(component, append(path, component.name()), top, inline));
        } catch (NotFlat notFlat) {
          if (!notFlat.isSubject()) {
            throw notFlat;
          }
          // A later reference would make this record a reference too, which may point anywhere.
          cycle = notFlat;
        }
      }
      if (cycle != null) {
        throw cycle;
      }
      return children;
    } finally {
      openRecords.remove(name);
    }
  }

  /** The length of an array that is stored by value, or null for any other component. */
  private @Nullable Integer lengthOf(
      Component component, List<String> path, Component top, boolean byValue) throws Rejection {
    Object inline = Objects.equals(component.inline(), 0) ? null : component.inline();
    Object fixed = target == Target.STRUCT || byValue ? component.length() : null;
    if (inline == null && fixed == null) {
      return null;
    }
    String name = "'" + String.join(".", path) + "'";
    String annotation = fixed == null ? "@Inline length" : "@Length";
    if (component.type().getKind() != TypeKind.ARRAY) {
      throw subject.reject(
          top.element(), name + " is not an array. Remove its " + annotation + ".");
    }
    if (!((fixed == null ? inline : fixed) instanceof Integer length)) {
      throw Rejection.unresolved(top.element());
    }
    if (length < 1) {
      throw subject.reject(
          top.element(),
          name + " has the " + annotation + " " + length + ". Give a positive length.");
    }
    if (inline != null && !inline.equals(length)) {
      throw subject.reject(
          top.element(), name + " has one length in @Inline and another in @Length. Give one.");
    }
    return length;
  }

  private Member readArray(Component component, int length, List<String> path, Component top)
      throws NotFlat, Rejection {
    TypeMirror type = component.type();
    TypeMirror elementType = ((ArrayType) type).getComponentType();
    if (elementType.getKind() == TypeKind.ARRAY) {
      throw NotFlat.reference(path, type);
    }
    if (target == Target.STRUCT && elementType.getKind().isPrimitive()) {
      members--; // Such an array takes no more code than its element.
    }
    Component element =
        new Component(component.name(), elementType, component.element(), List.of(elementType));
    try {
      Member read = readFlat(element, path, top, /* inline= */ true);
      return Member.array(new TypeUse(type, subject).name(), length, read);
    } catch (NotFlat notFlat) {
      // A record's error names what is wrong inside it.
      boolean isRecord =
          elementType.getKind() == TypeKind.DECLARED
              && TypeUse.elementOf(elementType).getKind() == ElementKind.RECORD;
      throw isRecord || target == Target.COLUMNS ? notFlat : NotFlat.reference(path, type);
    }
  }

  private List<Member> elementsOf(MathType math, List<String> path) {
    List<Member> elements = new ArrayList<>();
    for (String name : math.elements()) {
      elements.add(Member.leaf(append(path, name), Shape.PRIMITIVE, math.scalar(), math.scalar()));
    }
    // Worked out anew they could be fewer, and a rollback would then round differently.
    if (math.access() == MathType.Access.JOML && target == Target.COLUMNS) {
      elements.add(
          Member.leaf(
              append(path, MathType.PROPERTIES), Shape.PRIMITIVE, TypeName.INT, TypeName.INT));
    }
    return elements;
  }

  /** Whether keeping a component by reference would ignore an {@code @Inline} at any depth. */
  private boolean asksForInline(Component component, Set<TypeElement> seen) {
    if (component.inline() != null) {
      return true;
    }
    if (component.type().getKind() != TypeKind.DECLARED) {
      return false;
    }
    TypeElement type = TypeUse.elementOf(component.type());
    return !isSubject(type)
        && seen.add(type)
        && Component.of(type).stream().anyMatch(inner -> asksForInline(inner, seen));
  }

  /** Generated code calls a record's constructor and accessors, which may be deprecated. */
  private void mentionMembers(TypeElement record) {
    record.getEnclosedElements().forEach(subject::mention);
  }

  private void count(int more) throws Rejection {
    members += more;
    if (members > MAX_MEMBERS) {
      throw subject.reject(
          "has more than " + MAX_MEMBERS + " components once it is flattened. Split it.");
    }
  }

  private boolean isSubject(TypeElement type) {
    return type.getQualifiedName().contentEquals(subject.name().canonicalName());
  }

  /** A record that is nothing but the bits of a handle. */
  private static boolean isHandle(TypeElement type) {
    if (type.getKind() != ElementKind.RECORD || !Declarations.isSubtype(type, Api.HANDLE)) {
      return false;
    }
    List<Component> components = Component.of(type);
    return components.size() == 1 && components.get(0).name().equals("bits");
  }

  private static List<String> append(List<String> path, String name) {
    return Stream.concat(path.stream(), Stream.of(name)).toList();
  }
}
