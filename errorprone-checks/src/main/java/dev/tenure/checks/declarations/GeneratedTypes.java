package dev.tenure.checks.declarations;

import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** What the methods of a generated ref, cursor or view show of how its components are stored. */
final class GeneratedTypes {
  private static final String GENERATED = "dev.tenure.pool.spi.Generated";

  private GeneratedTypes() {}

  /** False for a project with no Tenure runtime, whose files then need no look. */
  static boolean mayExist(Catalog catalog) {
    return catalog.typeNamed(GENERATED) != null;
  }

  static boolean isGenerated(TypeInfo type) {
    for (TypeElement at = type.element(); at != null; at = Symbols.classAround(at)) {
      if (Annotations.find(at, GENERATED) != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether a type stands for a pooled object, which its {@code equals} compares. */
  static boolean isRef(TypeInfo type) {
    for (TypeInfo declaring : type.lineage()) {
      if (isGenerated(declaring)
          && !methods(declaring, "toHandle").isEmpty()
          && !methods(declaring, "equals").isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a getter gives a new object or array that can be changed. Only those have an overload
   * that ends in {@code dest}, or in the index of an element.
   *
   * @param indices how many indices the getter itself takes
   */
  static boolean copies(TypeInfo owner, String getter, int indices) {
    for (ExecutableElement overload : methods(owner, getter)) {
      if (overload.getParameters().size() == indices + 1) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method takes nothing but indices, as a getter with no {@code dest} does. */
  static boolean takesOnlyIndices(ExecutableElement method) {
    for (VariableElement parameter : method.getParameters()) {
      if (parameter.asType().getKind() != TypeKind.INT) {
        return false;
      }
    }
    return true;
  }

  /** The accessor of a part: {@code position} and {@code x} give {@code positionX}. */
  static String join(String outer, CharSequence inner) {
    return outer.isEmpty()
        ? inner.toString()
        : outer + Character.toUpperCase(inner.charAt(0)) + inner.subSequence(1, inner.length());
  }

  static List<ExecutableElement> methods(TypeInfo owner, String name) {
    List<ExecutableElement> methods = new ArrayList<>();
    for (Element member : owner.declared(name)) {
      if (member instanceof ExecutableElement method) {
        methods.add(method);
      }
    }
    return methods;
  }
}
