package dev.tenure.checks.ir;

import com.sun.source.tree.Tree;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the methods that a tree calls, named or not. */
final class Callees {
  private Callees() {}

  /** A method as called on the static type of its qualifier. */
  static MethodInfo of(Catalog catalog, ExecutableElement method, @Nullable Tree qualifier) {
    return qualifier == null
        ? catalog.method(method)
        : catalog.method(method, catalog.typeOf(qualifier));
  }

  /** The one overriding method of a local class, which makes its objects act like lambdas. */
  static @Nullable ExecutableElement soleOverride(Catalog catalog, TypeElement type) {
    ExecutableElement sole = null;
    for (ExecutableElement method : ElementFilter.methodsIn(Symbols.membersOf(type))) {
      if (!catalog.method(method).overridden().isEmpty()) {
        if (sole != null) {
          return null;
        }
        sole = method;
      }
    }
    return sole;
  }

  /** Whether a lambda of this type hands the value of its expression to its caller. */
  static boolean givesValue(Catalog catalog, TypeInfo functional) {
    for (TypeInfo type : functional.lineage()) {
      TypeElement element = type.element();
      for (Element member : element == null ? List.<Element>of() : Symbols.membersOf(element)) {
        if (member instanceof ExecutableElement method && catalog.method(method).isFunctional()) {
          return method.getReturnType().getKind() != TypeKind.VOID;
        }
      }
    }
    return true;
  }
}
