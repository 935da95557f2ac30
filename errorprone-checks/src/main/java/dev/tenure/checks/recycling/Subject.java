package dev.tenure.checks.recycling;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * How some code names the recycled object.
 *
 * @param variable the variable that holds it, or null for {@code this}
 */
record Subject(@Nullable Element variable) {
  static final Subject THIS = new Subject(null);

  /** The object whose field or method a tree names. */
  static Subject of(Tree member) {
    ExpressionTree receiver = Expressions.receiverOf(member);
    return receiver == null ? THIS : named(receiver);
  }

  /** The object that an expression is. A chain such as {@code a.at(x).size(y)} is its start. */
  static Subject named(ExpressionTree written) {
    ExpressionTree value = Expressions.bare(written);
    Element named = Symbols.of(value);
    if (value instanceof MethodInvocationTree && isFluent(named)) {
      return of(value);
    }
    return Symbols.isThis(named) ? THIS : new Subject(named);
  }

  /** Whether an instance method has its own class as its result. */
  static boolean isFluent(@Nullable Element method) {
    return method instanceof ExecutableElement called
        && !Symbols.isStatic(called)
        && called.getReturnType() instanceof DeclaredType result
        && result.asElement().equals(called.getEnclosingElement());
  }
}
