package dev.tenure.checks.recycling;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;

/**
 * Follows an object from the call that takes it out of a pool through the code that sets it up, and
 * on into the callers of a method that returns it.
 */
final class Lives {
  private static final int MAX_CALLERS_DEEP = 3;

  private final Program program;
  private final Setups setups;

  Lives(Program program, Setups setups) {
    this.program = program;
    this.setups = setups;
  }

  /** Whether every life that starts at this call begins by renewing the field. */
  boolean renews(TreePath call) {
    return renews(call, 0);
  }

  private boolean renews(TreePath value, int depth) {
    TreePath around = value.getParentPath();
    Tree outer = around.getLeaf();
    if (outer instanceof MemberSelectTree
        && around.getParentPath().getLeaf() instanceof MethodInvocationTree call) {
      return setups.renewsReceiver(call) || renews(around.getParentPath(), depth);
    } else if (outer instanceof MethodInvocationTree call) {
      int index = call.getArguments().indexOf(value.getLeaf());
      return index < 0 || setups.renewsArgument(call, index);
    } else if (outer instanceof VariableTree) {
      return renewsLater(around, new Subject(Symbols.of(outer)), depth);
    } else if (outer instanceof AssignmentTree assignment) {
      Element variable = Symbols.of(assignment.getVariable());
      return variable == null || renewsLater(around, new Subject(variable), depth);
    } else if (outer instanceof ReturnTree) {
      return callersRenew(around, depth);
    }
    return switch (outer.getKind()) {
      case PARENTHESIZED, TYPE_CAST, CONDITIONAL_EXPRESSION -> renews(around, depth);
      case EXPRESSION_STATEMENT, MEMBER_SELECT -> false;
      default -> true;
    };
  }

  private boolean renewsLater(TreePath start, Subject subject, int depth) {
    boolean isReturned = false;
    for (StatementTree statement : statementsAfter(start)) {
      if (!(statement instanceof ThrowTree) && setups.renews(statement, subject)) {
        return true;
      } else if (statement instanceof ReturnTree exit) {
        ExpressionTree result = exit.getExpression();
        isReturned |= result != null && Subject.named(result).equals(subject);
      }
    }
    return isReturned && callersRenew(start, depth);
  }

  private static List<StatementTree> statementsAfter(TreePath start) {
    List<StatementTree> later = new ArrayList<>();
    Tree inner = start.getLeaf();
    for (Tree outer : start) {
      if (outer instanceof MethodTree || outer instanceof LambdaExpressionTree) {
        break;
      }
      List<? extends StatementTree> statements = Access.statementsOf(outer);
      later.addAll(statements.subList(statements.indexOf(inner) + 1, statements.size()));
      inner = outer;
    }
    return later;
  }

  private boolean callersRenew(TreePath place, int depth) {
    MethodTree method = Program.methodAround(place);
    List<TreePath> callers = program.usesOf(method == null ? null : Symbols.of(method));
    if (depth >= MAX_CALLERS_DEEP) {
      return true;
    }
    for (TreePath caller : callers) {
      if (caller.getLeaf() instanceof MethodInvocationTree && !renews(caller, depth + 1)) {
        return false;
      }
    }
    return !callers.isEmpty();
  }
}
