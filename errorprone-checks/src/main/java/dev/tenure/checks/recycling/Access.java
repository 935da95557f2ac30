package dev.tenure.checks.recycling;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * One place that names a field, and what it does with it.
 *
 * @param change the assignment or the call that changes it; for a read, the name itself
 * @param values what the change is made from
 */
record Access(TreePath path, Kind kind, Tree change, List<? extends ExpressionTree> values) {
  private static final List<String> OVERWRITING =
      List.of("set", "clear", "reset", "idt", "identity", "zero", "fill");

  private static final List<String> ACCUMULATING =
      List.of(
          "add",
          "append",
          "insert",
          "lerp",
          "mul",
          "offer",
          "push",
          "put",
          "rotate",
          "scl",
          "sub",
          "translate");

  /** What is done with the field. */
  enum Kind {
    READ,
    /** It gets another value: {@code f = v}. */
    ASSIGN,
    /** Its new value depends on the old: {@code f += v}. */
    STEP,
    /** The object in it is overwritten: {@code f.set(v)}, {@code f.x = v}, {@code f[i] = v}. */
    OVERWRITE,
    /** The object in it is added to: {@code f.add(v)}, {@code f.x += v}. */
    ACCUMULATE
  }

  static Access at(TreePath name) {
    Tree leaf = name.getLeaf();
    Tree outer = name.getParentPath().getLeaf();
    Access direct = write(name, leaf, outer, Kind.ASSIGN, Kind.STEP);
    boolean isPart =
        outer instanceof MemberSelectTree
            || (outer instanceof ArrayAccessTree element && element.getExpression().equals(leaf));
    if (direct.kind != Kind.READ || !isPart) {
      return direct;
    }
    Tree around = name.getParentPath().getParentPath().getLeaf();
    if (around instanceof MethodInvocationTree call && call.getMethodSelect().equals(outer)) {
      String method = Expressions.nameOf(call);
      if (Expressions.startsWithWord(method, OVERWRITING)) {
        return new Access(name, Kind.OVERWRITE, call, call.getArguments());
      } else if (Expressions.startsWithWord(method, ACCUMULATING)) {
        return new Access(name, Kind.ACCUMULATE, call, call.getArguments());
      }
    }
    return write(name, outer, around, Kind.OVERWRITE, Kind.ACCUMULATE);
  }

  private static Access write(TreePath name, Tree target, Tree outer, Kind plain, Kind stepping) {
    if (outer instanceof AssignmentTree assignment && assignment.getVariable().equals(target)) {
      ExpressionTree value = assignment.getExpression();
      boolean usesOld = false;
      for (Tree part : Expressions.partsOf(value)) {
        usesOld |= isSame(part, name.getLeaf());
      }
      return new Access(name, usesOld ? stepping : plain, outer, List.of(value));
    } else if (outer instanceof CompoundAssignmentTree step && step.getVariable().equals(target)) {
      return new Access(name, stepping, outer, List.of(step.getExpression()));
    } else if (Expressions.isIncrementOrDecrement(outer)) {
      return new Access(name, stepping, outer, List.of());
    }
    return new Access(name, Kind.READ, name.getLeaf(), List.of());
  }

  /** Whether two names are of one field of one object, unlike {@code x} and {@code other.x}. */
  private static boolean isSame(Tree a, Tree b) {
    Element named = Symbols.of(a);
    return named != null && named.equals(Symbols.of(b)) && Subject.of(a).equals(Subject.of(b));
  }

  @Nullable MethodTree method() {
    return Program.methodAround(path);
  }

  boolean isStep() {
    return kind == Kind.STEP || kind == Kind.ACCUMULATE;
  }

  /** The tests of the branches and loops around it. */
  List<Tree> enclosingTests() {
    List<Tree> tests = new ArrayList<>();
    for (Tree outer : path) {
      if (outer instanceof MethodTree) {
        break;
      }
      Tree test = testOf(outer);
      if (test != null) {
        tests.add(test);
      }
    }
    return tests;
  }

  /** Those, and the tests before it that may leave the method or the loop's turn. */
  List<Tree> tests() {
    List<Tree> tests = enclosingTests();
    for (StatementTree earlier : earlierStatements()) {
      if (earlier instanceof IfTree branch && leaves(branch)) {
        tests.add(branch.getCondition());
      }
    }
    return tests;
  }

  /** The statements that have been passed on every way to it. */
  List<StatementTree> earlierStatements() {
    List<StatementTree> earlier = new ArrayList<>();
    Tree inner = path.getLeaf();
    for (Tree outer : path) {
      if (outer instanceof MethodTree) {
        break;
      }
      List<? extends StatementTree> statements = statementsOf(outer);
      earlier.addAll(statements.subList(0, Math.max(0, statements.indexOf(inner))));
      inner = outer;
    }
    return earlier;
  }

  /** The statements of a block or of a case with a colon; of any other tree, none. */
  static List<? extends StatementTree> statementsOf(Tree tree) {
    if (tree instanceof CaseTree label && label.getStatements() != null) {
      return label.getStatements();
    }
    return tree instanceof BlockTree block ? block.getStatements() : List.of();
  }

  private static boolean leaves(IfTree branch) {
    for (Tree part : Expressions.partsOf(branch)) {
      switch (part.getKind()) {
        case RETURN, CONTINUE, THROW -> {
          return true;
        }
        default -> {}
      }
    }
    return false;
  }

  private static @Nullable Tree testOf(Tree tree) {
    return switch (tree.getKind()) {
      case IF -> ((IfTree) tree).getCondition();
      case CONDITIONAL_EXPRESSION -> ((ConditionalExpressionTree) tree).getCondition();
      case CONDITIONAL_AND, CONDITIONAL_OR -> tree;
      case SWITCH -> ((SwitchTree) tree).getExpression();
      case SWITCH_EXPRESSION -> ((SwitchExpressionTree) tree).getExpression();
      case FOR_LOOP -> ((ForLoopTree) tree).getCondition();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getExpression();
      case WHILE_LOOP -> ((WhileLoopTree) tree).getCondition();
      default -> null;
    };
  }
}
