package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Questions about declarations that the language model leaves to its callers. */
final class Declarations {
  private Declarations() {}

  static String kindOf(TypeElement type) {
    return switch (type.getKind()) {
      case INTERFACE -> "an interface";
      case ANNOTATION_TYPE -> "an annotation";
      case ENUM -> "an enum";
      case RECORD -> "a record";
      default -> "a class";
    };
  }

  /** The type and those around it, innermost first. */
  static List<TypeElement> withEnclosing(TypeElement type) {
    List<TypeElement> types = new ArrayList<>();
    for (Element next = type;
        next instanceof TypeElement outer;
        next = outer.getEnclosingElement()) {
      types.add(outer);
    }
    return types;
  }

  /** Whether an instance needs an enclosing instance. */
  static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && type.getNestingKind() != NestingKind.TOP_LEVEL
        && !type.getModifiers().contains(Modifier.STATIC);
  }

  static boolean isSubtype(TypeElement type, ClassName supertype) {
    return type.getQualifiedName().contentEquals(supertype.canonicalName())
        || supertypes(type)
            .anyMatch(
                parent ->
                    parent.getKind() == TypeKind.DECLARED
                        && isSubtype(TypeUse.elementOf(parent), supertype));
  }

  /** A supertype, at any depth, that does not exist yet, or null. */
  static @Nullable TypeMirror unresolvedSupertype(TypeElement type) {
    return supertypes(type)
        .map(
            parent ->
                switch (parent.getKind()) {
                  case ERROR -> parent;
                  case DECLARED -> unresolvedSupertype(TypeUse.elementOf(parent));
                  default -> null;
                })
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static Stream<TypeMirror> supertypes(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream());
  }

  static @Nullable ExecutableElement noArgumentConstructor(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(constructor -> constructor.getParameters().isEmpty())
        .findFirst()
        .orElse(null);
  }

  static @Nullable AnnotationMirror annotation(AnnotatedConstruct target, ClassName name) {
    for (AnnotationMirror mirror : target.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement type
          && type.getQualifiedName().contentEquals(name.canonicalName())) {
        return mirror;
      }
    }
    return null;
  }

  /** The value that is written or else the default, or null without the annotation. */
  static @Nullable Object annotationValue(
      AnnotatedConstruct target, ClassName name, String member) {
    AnnotationMirror mirror = annotation(target, name);
    if (mirror == null) {
      return null;
    }
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(member)) {
        return entry.getValue().getValue();
      }
    }
    for (ExecutableElement method :
        ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())) {
      AnnotationValue value = method.getDefaultValue();
      if (value != null && method.getSimpleName().contentEquals(member)) {
        return value.getValue();
      }
    }
    return null;
  }

  /** Every library's {@code Nullable} counts. */
  static boolean isNullable(AnnotatedConstruct target) {
    return target.getAnnotationMirrors().stream()
        .anyMatch(
            mirror ->
                mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
  }
}
