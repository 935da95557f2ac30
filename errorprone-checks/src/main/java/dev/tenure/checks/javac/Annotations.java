package dev.tenure.checks.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Reads annotations by name, so that the checks need no Tenure runtime. */
public final class Annotations {
  /** The package of the lifetime annotations, with its dot. */
  public static final String LIFETIME = "dev.tenure.lifetime.";

  private Annotations() {}

  /** The annotation with this qualified name. */
  public static @Nullable AnnotationMirror find(Element element, String name) {
    for (AnnotationMirror annotation : Symbols.annotationsOf(element)) {
      if (typeOf(annotation).getQualifiedName().contentEquals(name)) {
        return annotation;
      }
    }
    return null;
  }

  /** The lifetime annotation with this simple name. */
  public static @Nullable AnnotationMirror lifetime(Element element, String simpleName) {
    return Symbols.annotationsOf(element).isEmpty() ? null : find(element, LIFETIME + simpleName);
  }

  public static boolean has(Element element, String simpleName) {
    return lifetime(element, simpleName) != null;
  }

  /** The text of an annotation's {@code value}, or an empty string if it gives none. */
  public static String valueOf(AnnotationMirror annotation) {
    for (var entry : annotation.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals("value")) {
        return String.valueOf(entry.getValue().getValue());
      }
    }
    return "";
  }

  /** Whether a parameter or field may hold a result that has not been tested. */
  public static boolean acceptsFailure(VariableElement variable) {
    return has(variable, "Fallible")
        || anyNullable(Symbols.annotationsOf(variable))
        || anyNullable(variable.asType().getAnnotationMirrors());
  }

  /** Whether a method says that its result may be null. */
  public static boolean returnsNullable(ExecutableElement method) {
    return anyNullable(Symbols.annotationsOf(method))
        || anyNullable(method.getReturnType().getAnnotationMirrors());
  }

  /** Whether a class on the path has an annotation named {@code Generated}, from any package. */
  public static boolean isInGeneratedCode(TreePath path) {
    for (Tree tree : path) {
      if (tree instanceof ClassTree && Symbols.of(tree) instanceof TypeElement type) {
        for (AnnotationMirror annotation : Symbols.annotationsOf(type)) {
          if (typeOf(annotation).getSimpleName().contentEquals("Generated")) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean anyNullable(List<? extends AnnotationMirror> annotations) {
    for (AnnotationMirror annotation : annotations) {
      switch (typeOf(annotation).getSimpleName().toString()) {
        case "Nullable", "Null", "CheckForNull" -> {
          return true;
        }
        default -> {}
      }
    }
    return false;
  }

  private static TypeElement typeOf(AnnotationMirror annotation) {
    return (TypeElement) annotation.getAnnotationType().asElement();
  }
}
