package dev.tenure.checks.ir;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import javax.lang.model.element.VariableElement;

/**
 * Lowers expressions whose values nothing follows, for their effects alone. Most of an engine is
 * arithmetic, of which only the calls and the dereferences matter.
 */
final class Omissions {
  private final Emitter out;
  private final Expressions expressions;

  Omissions(Emitter out, Expressions expressions) {
    this.out = out;
    this.expressions = expressions;
  }

  void discard(ExpressionTree tree) {
    if (Symbols.constantOf(tree) == null && !discardParts(tree)) {
      expressions.lower(tree);
    }
  }

  /** Gives false, having done nothing, if the whole must be lowered. */
  private boolean discardParts(ExpressionTree tree) {
    if (tree instanceof IdentifierTree) {
      return true;
    } else if (tree instanceof MemberSelectTree select) {
      return discardField(select);
    } else if (tree instanceof ParenthesizedTree parenthesized) {
      discard(parenthesized.getExpression());
      return true;
    }
    TypeInfo type = out.catalog.typeOf(tree);
    if (!type.isNumber() && !type.isText()) {
      return false;
    } else if (tree instanceof TypeCastTree cast) {
      discard(cast.getExpression());
    } else if (tree instanceof ArrayAccessTree access) {
      Operand array = expressions.qualifier(access.getExpression());
      discard(access.getIndex());
      out.touch(array);
    } else {
      return discardOperands(tree);
    }
    return true;
  }

  /** The same for an operator on numbers or texts that assigns nothing. */
  boolean discardOperands(ExpressionTree tree) {
    if (tree instanceof BinaryTree binary) {
      discard(binary.getLeftOperand());
      discard(binary.getRightOperand());
      return true;
    }
    Tree.Kind kind = tree.getKind();
    if (kind == Tree.Kind.UNARY_MINUS || kind == Tree.Kind.BITWISE_COMPLEMENT) {
      discard(((UnaryTree) tree).getExpression());
      return true;
    }
    return false;
  }

  /** The same for a field. One that a model describes, such as a size, is read all the same. */
  private boolean discardField(MemberSelectTree select) {
    if (!(Symbols.of(select) instanceof VariableElement field) || Symbols.isStatic(field)) {
      return true;
    }
    ExpressionTree holder = select.getExpression();
    boolean isObject =
        Symbols.of(holder) instanceof VariableElement
            || holder instanceof ArrayAccessTree
            || holder instanceof MethodInvocationTree;
    if (!isObject || !out.catalog.field(field).contract().isEmpty()) {
      return false;
    }
    out.touch(expressions.qualifier(holder));
    return true;
  }
}
