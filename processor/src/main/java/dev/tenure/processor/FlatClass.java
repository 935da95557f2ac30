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
  static List<VariableElement> fields(TypeElement type, Subject subject) {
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
      fields.addAll(0, instanceFields(TypeUse.elementOf(next)));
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
