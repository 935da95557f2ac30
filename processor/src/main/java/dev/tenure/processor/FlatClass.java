package dev.tenure.processor;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Recognises classes that are nothing but public primitives, as JOML and libGDX vectors are. */
final class FlatClass {
  private FlatClass() {}

  /** The instance fields, inherited ones first, or none if the class is not flat. */
  static List<VariableElement> fields(TypeElement type, Subject subject, MemberReader.Target target)
      throws Rejection {
    subject.awaitLombok(type);
    ExecutableElement constructor = Declarations.noArgumentConstructor(type);
    if (type.getKind() != ElementKind.CLASS
        || type.getModifiers().contains(Modifier.ABSTRACT)
        || Declarations.isInner(type)
        || constructor == null
        || !constructor.getThrownTypes().isEmpty()
        || !subject.canAccess(constructor)) {
      return List.of();
    }
    List<VariableElement> fields = new ArrayList<>();
    for (TypeMirror next = type.asType();
        next.getKind() == TypeKind.DECLARED;
        next = TypeUse.elementOf(next).getSuperclass()) {
      TypeElement declaring = TypeUse.elementOf(next);
      if (declaring.getSuperclass().getKind() == TypeKind.ERROR) {
        throw Rejection.unresolved(subject.element());
      }
      List<VariableElement> own = instanceFields(declaring);
      // The order of columns does not matter; that of a struct's members does.
      fields.addAll(
          0, target == MemberReader.Target.STRUCT ? ordered(own, declaring, subject) : own);
    }
    boolean hidesField =
        fields.stream().map(field -> field.getSimpleName().toString()).distinct().count()
            < fields.size();
    if (hidesField || !fields.stream().allMatch(FlatClass::isOpenPrimitive)) {
      return List.of();
    }
    subject.mention(constructor);
    fields.forEach(subject::mention);
    return fields;
  }

  private static List<VariableElement> ordered(
      List<VariableElement> fields, TypeElement declaring, Subject subject) throws Rejection {
    try {
      return Eclipse.inDeclaredOrder(fields);
    } catch (ReflectiveOperationException e) {
      throw subject.reject(
          "holds "
              + declaring.getQualifiedName()
              + ", and this compiler hides the order of its fields ("
              + e
              + "). Use a record in its place.");
    }
  }

  private static List<VariableElement> instanceFields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .toList();
  }

  private static boolean isOpenPrimitive(VariableElement field) {
    return field.asType().getKind().isPrimitive()
        && field.getModifiers().contains(Modifier.PUBLIC)
        && !field.getModifiers().contains(Modifier.FINAL);
  }
}
