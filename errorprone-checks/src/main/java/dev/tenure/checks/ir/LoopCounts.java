package dev.tenure.checks.ir;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.javac.Symbols;
import java.util.Objects;

/** Works out how often a counted loop runs. */
final class LoopCounts {
  private static final long UNKNOWN = -1;

  private LoopCounts() {}

  /** The number of iterations if the header shows it, else -1. */
  static long of(StatementTree tree) {
    if (tree instanceof EnhancedForLoopTree each) {
      return each.getExpression() instanceof NewArrayTree array && array.getInitializers() != null
          ? array.getInitializers().size()
          : UNKNOWN;
    }
    if (!(tree instanceof ForLoopTree loop
        && loop.getInitializer().size() == 1
        && loop.getUpdate().size() == 1
        && loop.getInitializer().get(0) instanceof VariableTree counter
        && counter.getInitializer() != null
        && Symbols.constantOf(counter.getInitializer()) instanceof Number start
        && loop.getCondition() instanceof BinaryTree test
        && Objects.equals(Symbols.of(test.getLeftOperand()), Symbols.of(counter))
        && Symbols.constantOf(test.getRightOperand()) instanceof Number limit)) {
      return UNKNOWN;
    }
    long step = step(loop.getUpdate().get(0).getExpression());
    long span = limit.longValue() - start.longValue();
    return switch (test.getKind()) {
      case LESS_THAN -> count(span, step);
      case LESS_THAN_EQUAL -> count(span + 1, step);
      case GREATER_THAN -> count(-span, -step);
      case GREATER_THAN_EQUAL -> count(1 - span, -step);
      default -> UNKNOWN;
    };
  }

  private static long step(ExpressionTree update) {
    long amount =
        update instanceof CompoundAssignmentTree compound
                && Symbols.constantOf(compound.getExpression()) instanceof Number number
            ? number.longValue()
            : 0;
    return switch (update.getKind()) {
      case PREFIX_INCREMENT, POSTFIX_INCREMENT -> 1;
      case PREFIX_DECREMENT, POSTFIX_DECREMENT -> -1;
      case PLUS_ASSIGNMENT -> amount;
      case MINUS_ASSIGNMENT -> -amount;
      default -> 0;
    };
  }

  private static long count(long span, long step) {
    return step <= 0 ? UNKNOWN : span <= 0 ? 0 : (span - 1) / step + 1;
  }
}
