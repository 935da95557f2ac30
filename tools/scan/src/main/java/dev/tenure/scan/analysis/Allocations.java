package dev.tenure.scan.analysis;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Counts the calls that a model or an annotation says to borrow from a lender. */
final class Allocations extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final Catalog catalog;
  private final Map<String, Integer> byLender;

  private Allocations(Catalog catalog, Map<String, Integer> byLender) {
    this.catalog = catalog;
    this.byLender = byLender;
  }

  /** Adds those of a file to the counts, by the simple name of the lender's class. */
  static void count(CompilationUnitTree file, Catalog catalog, Map<String, Integer> byLender) {
    new Allocations(catalog, byLender).scan(file, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
    if (Symbols.of(call) instanceof ExecutableElement element) {
      MethodInfo method =
          call.getMethodSelect() instanceof MemberSelectTree select
              ? catalog.method(element, catalog.typeOf(select.getExpression()))
              : catalog.method(element);
      for (Effect effect : method.declared().contract().effects()) {
        if (effect.verb() == Verb.LENDS) {
          String lender = lenderOf(method, effect.operand(0));
          byLender.merge(lender.substring(lender.lastIndexOf('.') + 1), 1, Integer::sum);
          break;
        }
      }
    }
    return super.visitMethodInvocation(call, null);
  }

  private static String lenderOf(MethodInfo method, Term lender) {
    if (lender.root() == Term.Root.STATIC) {
      return lender.name();
    }
    if (lender.root() != Term.Root.THIS) {
      for (TypeFacts parameter : method.parameters()) {
        if (parameter.has(Trait.LENDER)) {
          return parameter.name();
        }
      }
    }
    return method.receiver().name();
  }
}
