package dev.tenure.checks.javac;

import com.sun.tools.javac.code.Attribute;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.TargetType;
import java.util.List;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Type parameters and their arguments. */
public final class Generics {
  private Generics() {}

  /** Whether a type parameter has the lifetime annotation with this simple name. */
  public static boolean isAnnotated(Parameterizable owner, int index, String simpleName) {
    if (Annotations.has(owner.getTypeParameters().get(index), simpleName)) {
      return true;
    }
    // Before JDK 22, the annotations of a class file's type parameters stay on their owner.
    for (Attribute.TypeCompound annotation : ((Symbol) owner).getRawTypeAttributes()) {
      TargetType target = annotation.position.type;
      if ((target == TargetType.CLASS_TYPE_PARAMETER || target == TargetType.METHOD_TYPE_PARAMETER)
          && annotation.position.parameter_index == index
          && annotation
              .type
              .tsym
              .getQualifiedName()
              .contentEquals(Annotations.LIFETIME + simpleName)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a type is this type parameter. */
  public static boolean isParameter(TypeMirror type, Parameterizable owner, int index) {
    return type instanceof TypeVariable variable
        && variable.asElement().equals(owner.getTypeParameters().get(index));
  }

  /** What stands for a type parameter in {@code actual}, an instance of {@code declared}. */
  public static @Nullable TypeMirror argumentFor(
      Parameterizable owner,
      int index,
      @Nullable TypeMirror declared,
      @Nullable TypeMirror actual) {
    if (declared == null || actual == null) {
      return null;
    } else if (isParameter(declared, owner, index)) {
      return actual;
    } else if (declared instanceof ArrayType array && actual instanceof ArrayType other) {
      return argumentFor(owner, index, array.getComponentType(), other.getComponentType());
    } else if (declared instanceof WildcardType wildcard) {
      return argumentFor(
          owner,
          index,
          boundOf(wildcard),
          actual instanceof WildcardType other ? boundOf(other) : actual);
    } else if (declared instanceof DeclaredType generic && actual instanceof DeclaredType other) {
      return argumentFor(owner, index, generic.getTypeArguments(), other.getTypeArguments());
    }
    return null;
  }

  /** What stands for a type parameter in any of several types. */
  public static @Nullable TypeMirror argumentFor(
      Parameterizable owner,
      int index,
      List<? extends TypeMirror> declared,
      List<? extends TypeMirror> actual) {
    for (int i = 0; i < declared.size() && i < actual.size(); i++) {
      TypeMirror found = argumentFor(owner, index, declared.get(i), actual.get(i));
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable TypeMirror boundOf(WildcardType wildcard) {
    return wildcard.getExtendsBound() != null
        ? wildcard.getExtendsBound()
        : wildcard.getSuperBound();
  }

  /** The type arguments of a type; none if it is not generic or its class file is missing. */
  public static List<? extends TypeMirror> argumentsOf(TypeMirror type) {
    try {
      return type instanceof DeclaredType declared ? declared.getTypeArguments() : List.of();
    } catch (Symbol.CompletionFailure missing) {
      return List.of();
    }
  }
}
