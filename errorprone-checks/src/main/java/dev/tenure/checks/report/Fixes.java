package dev.tenure.checks.report;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The changes that are safe to suggest for a fault. */
public final class Fixes {
  private static final String THROWING = "OrThrow";

  private Fixes() {}

  /**
   * For a result that is never tested: the twin that throws with the sizes, in place of a crash.
   */
  public static @Nullable Fix of(Fault fault, Catalog catalog) {
    Site origin = fault.origin();
    if (fault.problem() != Problem.UNCHECKED
        || origin == null
        || !(origin.tree() instanceof MethodInvocationTree call)
        || !(Symbols.of(call) instanceof ExecutableElement method)
        || !(call.getMethodSelect() instanceof MemberSelectTree select)
        || !hasTwin(catalog, method, catalog.typeOf(select.getExpression()))) {
      return null;
    }
    return Fix.insert(origin.source().end(select), THROWING);
  }

  private static boolean hasTwin(Catalog catalog, ExecutableElement method, TypeInfo receiver) {
    for (TypeInfo type : receiver.lineage()) {
      for (Element member : type.declared(method.getSimpleName() + THROWING)) {
        if (member instanceof ExecutableElement twin
            && twin.getThrownTypes().isEmpty()
            && !twin.getModifiers().contains(Modifier.PRIVATE)
            && catalog.method(twin).parameters().equals(catalog.method(method).parameters())) {
          return true;
        }
      }
    }
    return false;
  }
}
