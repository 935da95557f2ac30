package dev.tenure.checks.amounts;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how often a loop runs. One that steps a counter or walks a collection is counted. Any
 * other, such as {@code while (!glfwWindowShouldClose(window))}, is endless.
 */
final class Turns {
  private final Catalog catalog;
  private final Definitions definitions;
  private final Sizes sizes;
  private final Tree loop;

  Turns(Catalog catalog, Definitions definitions, Sizes sizes, Tree loop) {
    this.catalog = catalog;
    this.definitions = definitions;
    this.sizes = sizes;
    this.loop = loop;
  }

  Amount estimate() {
    if (loop instanceof EnhancedForLoopTree each) {
      return sizes.of(each.getExpression());
    } else if (loop instanceof ForLoopTree counted) {
      return estimate(counted.getCondition(), counted.getStatement());
    } else if (loop instanceof WhileLoopTree tested) {
      return estimate(tested.getCondition(), tested.getStatement());
    } else if (loop instanceof DoWhileLoopTree tested) {
      return estimate(tested.getCondition(), tested.getStatement());
    }
    // A call that repeats a callback, such as forEach.
    ExpressionTree receiver = Expressions.receiverOf(loop);
    return receiver == null ? Amount.DATA : sizes.of(receiver);
  }

  private Amount estimate(@Nullable ExpressionTree test, StatementTree body) {
    Amount turns = test == null ? Amount.ENDLESS : whileIs(true, test);
    for (StatementTree statement : statementsOf(body)) {
      if (statement instanceof IfTree exit && leaves(exit.getThenStatement())) {
        turns = turns.atMost(whileIs(false, exit.getCondition()));
      }
    }
    return turns;
  }

  private static List<? extends StatementTree> statementsOf(StatementTree body) {
    return body instanceof BlockTree block ? block.getStatements() : List.of(body);
  }

  private static boolean leaves(StatementTree branch) {
    for (StatementTree statement : statementsOf(branch)) {
      if (statement instanceof BreakTree
          || statement instanceof ReturnTree
          || statement instanceof ThrowTree) {
        return true;
      }
    }
    return false;
  }

  /** For how many turns a test can keep this value. */
  private Amount whileIs(boolean value, ExpressionTree written) {
    ExpressionTree test = Expressions.bare(written);
    if (test.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      return whileIs(!value, ((UnaryTree) test).getExpression());
    } else if (!(test instanceof BinaryTree binary)) {
      return walk(test);
    } else if (test.getKind() == Tree.Kind.CONDITIONAL_AND
        || test.getKind() == Tree.Kind.CONDITIONAL_OR) {
      Amount left = whileIs(value, binary.getLeftOperand());
      Amount right = whileIs(value, binary.getRightOperand());
      boolean needsBoth = (test.getKind() == Tree.Kind.CONDITIONAL_AND) == value;
      return needsBoth ? left.atMost(right) : left.or(right);
    } else {
      ExpressionTree left = Expressions.bare(binary.getLeftOperand());
      ExpressionTree right = Expressions.bare(binary.getRightOperand());
      boolean whileEqual =
          !Expressions.isOrdering(test) && (test.getKind() == Tree.Kind.EQUAL_TO) == value;
      if (whileEqual) {
        return Drivers.asksForRetry(Symbols.of(right)) ? Amount.FEW : Amount.ENDLESS;
      }
      return comparison(left, right).atMost(comparison(right, left));
    }
  }

  private Amount comparison(ExpressionTree moving, ExpressionTree limit) {
    if (limit.getKind() == Tree.Kind.NULL_LITERAL) {
      return chain(moving);
    }
    for (Element variable : Expressions.variablesIn(moving)) {
      for (ExpressionTree step : definitions.stepsOf(variable)) {
        if (catalog.type(variable.asType()).has(Trait.INTEGER) && isInLoop(step)) {
          return count(variable, step, limit);
        }
      }
    }
    return walk(moving);
  }

  private Amount count(Element counter, ExpressionTree step, ExpressionTree limit) {
    Amount start = null;
    for (ExpressionTree value : definitions.valuesOf(counter)) {
      start = start == null ? sizes.of(value) : start.or(sizes.of(value));
    }
    start = start == null ? Amount.DATA : start;
    Amount end = sizes.of(limit);
    return switch (step.getKind()) {
      case PREFIX_INCREMENT, POSTFIX_INCREMENT -> end.minus(start);
      case PREFIX_DECREMENT, POSTFIX_DECREMENT -> start.minus(end);
      case PLUS, PLUS_ASSIGNMENT -> inStrides(end.minus(start), step);
      case MINUS, MINUS_ASSIGNMENT -> inStrides(start.minus(end), step);
      // It is halved or doubled.
      default -> Amount.FEW;
    };
  }

  private Amount inStrides(Amount span, ExpressionTree step) {
    Amount stride =
        sizes.of(
            step instanceof CompoundAssignmentTree compound
                ? compound.getExpression()
                : ((BinaryTree) step).getRightOperand());
    return span.dividedBy(stride.isExact() ? stride : Amount.FEW);
  }

  /** A test for null ends a walk along links or through a queue, but not a read from a stream. */
  private Amount chain(ExpressionTree link) {
    ExpressionTree next =
        link instanceof AssignmentTree assignment
            ? Expressions.bare(assignment.getExpression())
            : link;
    if (next instanceof MethodInvocationTree) {
      return walk(next);
    }
    Element variable = Symbols.of(link instanceof AssignmentTree each ? each.getVariable() : link);
    for (ExpressionTree value :
        variable == null ? List.<ExpressionTree>of() : definitions.valuesOf(variable)) {
      if (isInLoop(value) && (Expressions.variablesIn(value).contains(variable) || isWalk(value))) {
        return Amount.DATA;
      }
    }
    return Amount.ENDLESS;
  }

  /** A question to a collection, an iterator or a buffer, such as {@code hasNext()}. */
  private Amount walk(ExpressionTree question) {
    ExpressionTree receiver = Expressions.receiverOf(question);
    return receiver != null && isWalk(question)
        ? sizes.of(receiver).atMost(Amount.DATA)
        : Amount.ENDLESS;
  }

  private boolean isWalk(ExpressionTree question) {
    ExpressionTree receiver = Expressions.receiverOf(question);
    if (receiver == null) {
      return false;
    }
    TypeInfo type = catalog.typeOf(receiver);
    if (type.has(Trait.MEMORY)) {
      return List.of("hasRemaining", "remaining", "position")
          .contains(Expressions.nameOf(question));
    }
    return type.has(Trait.CONTAINER)
        && !type.isSubtypeOf("java.util.Scanner")
        && !List.of("get", "take").contains(Expressions.nameOf(question));
  }

  private boolean isInLoop(Tree tree) {
    Tree outer = tree;
    while (outer != null && !outer.equals(loop)) {
      outer = definitions.parentOf(outer);
    }
    return outer != null;
  }
}
