package dev.tenure.checks.declarations;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds single-threaded lenders in static fields that any class, and so any thread, can reach. */
public final class StaticLenders {
  private StaticLenders() {}

  public static List<Fault> in(CompilationUnitTree unit, Catalog catalog) {
    List<Fault> faults = new ArrayList<>();
    search(new TreePath(unit), unit.getTypeDecls(), catalog, faults);
    return faults;
  }

  private static void search(
      TreePath owner, List<? extends Tree> members, Catalog catalog, List<Fault> faults) {
    for (Tree member : members) {
      Element element = Symbols.of(member);
      if (member instanceof ClassTree type && element != null && !Symbols.isPrivate(element)) {
        search(new TreePath(owner, type), type.getMembers(), catalog, faults);
      } else if (member instanceof VariableTree tree
          && element instanceof VariableElement field
          && Symbols.isStatic(field)
          && !field.asType().getKind().isPrimitive()
          && !Symbols.isPrivate(field)) {
        TypeInfo lender = lenderIn(field, tree.getInitializer(), catalog);
        if (lender != null && !Annotations.isInGeneratedCode(owner)) {
          String message =
              "static field '"
                  + field.getSimpleName()
                  + "' lets any thread reach a single-threaded "
                  + Syntax.nameOf(lender)
                  + "\n"
                  + "  Make it private, keep it in an instance field, or give each thread its own"
                  + " with a ThreadLocal.";
          faults.add(new Fault(new TreePath(owner, tree), message));
        }
      }
    }
  }

  private static @Nullable TypeInfo lenderIn(
      VariableElement field, @Nullable ExpressionTree initializer, Catalog catalog) {
    TypeMirror held = field.asType();
    while (held instanceof ArrayType array) {
      held = array.getComponentType();
    }
    TypeInfo declared = catalog.type(held);
    if (declared.has(Trait.LENDER) && declared.has(Trait.SINGLE_THREADED)) {
      return declared;
    } else if (initializer == null || !declared.has(Trait.LENDER)) {
      return null;
    }
    for (ExpressionTree value : Syntax.valuesOf(initializer)) {
      if (catalog.typeOf(value).has(Trait.SINGLE_THREADED)
          || (value instanceof MethodInvocationTree
              && Symbols.of(value) instanceof ExecutableElement factory
              && Syntax.marksResult(
                  catalog.method(factory).declared().contract(), Trait.SINGLE_THREADED))) {
        return catalog.typeOf(value);
      }
    }
    return null;
  }
}
