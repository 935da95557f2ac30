package dev.tenure.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** A type as a component writes it, with its arguments, bounds and elements. */
record TypeUse(TypeMirror type, Subject subject) {

  /** A part that does not exist yet, or null. */
  @Nullable TypeMirror unresolved() {
    return parts(type).filter(part -> part.getKind() == TypeKind.ERROR).findFirst().orElse(null);
  }

  /** A class that generated code may not name, or null. */
  @Nullable TypeElement hidden() {
    return declared()
        .map(TypeUse::elementOf)
        .filter(element -> !subject.canAccess(element))
        .findFirst()
        .orElse(null);
  }

  /** The type as generated code writes it. Of its annotations only {@code Nullable} is kept. */
  TypeName name() {
    declared()
        .forEach(
            part -> {
              subject.mention(part.asElement());
              if (part.getTypeArguments().size() != elementOf(part).getTypeParameters().size()) {
                subject.suppress("rawtypes");
                subject.suppress("unchecked");
              }
            });
    return bare(type);
  }

  static TypeElement elementOf(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  private TypeName annotated(TypeMirror part) {
    return Declarations.isNullable(part) ? subject.nullable(bare(part)) : bare(part);
  }

  // Kinds, not instanceof: one class of a compiler may implement several of these interfaces.
  private TypeName bare(TypeMirror part) {
    return switch (part.getKind()) {
      case ARRAY -> ArrayTypeName.of(annotated(((ArrayType) part).getComponentType()));
      case WILDCARD -> wildcard((WildcardType) part);
      case DECLARED -> parameterized((DeclaredType) part);
      default -> TypeName.get(part).withoutAnnotations();
    };
  }

  private TypeName wildcard(WildcardType wildcard) {
    if (wildcard.getSuperBound() != null) {
      return WildcardTypeName.supertypeOf(annotated(wildcard.getSuperBound()));
    }
    TypeMirror bound = wildcard.getExtendsBound();
    return WildcardTypeName.subtypeOf(bound == null ? ClassName.OBJECT : annotated(bound));
  }

  private TypeName parameterized(DeclaredType declared) {
    TypeElement element = elementOf(declared);
    List<TypeName> arguments = declared.getTypeArguments().stream().map(this::annotated).toList();
    if (Declarations.isInner(element)
        && bare(declared.getEnclosingType()) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(element.getSimpleName().toString(), arguments);
    }
    ClassName raw = ClassName.get(element);
    return arguments.isEmpty()
        ? raw
        : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
  }

  private Stream<DeclaredType> declared() {
    return parts(type)
        .filter(part -> part.getKind() == TypeKind.DECLARED)
        .map(DeclaredType.class::cast);
  }

  private static Stream<TypeMirror> parts(TypeMirror whole) {
    Stream<? extends TypeMirror> inner =
        switch (whole.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) whole).getComponentType());
          case WILDCARD ->
              Stream.of(
                      ((WildcardType) whole).getExtendsBound(),
                      ((WildcardType) whole).getSuperBound())
                  .filter(Objects::nonNull);
          case DECLARED ->
              Stream.concat(
                  ((DeclaredType) whole).getTypeArguments().stream(),
                  Declarations.isInner(elementOf(whole))
                      ? Stream.of(((DeclaredType) whole).getEnclosingType())
                      : Stream.empty());
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(whole), inner.flatMap(TypeUse::parts));
  }
}
