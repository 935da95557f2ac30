package dev.tenure.scan.analysis;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.report.Step;
import dev.tenure.checks.suite.Finding;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a finding rests on code that javac could not resolve.
 *
 * <p>The checks take such code to do nothing. That may be what makes the path from a finding's last
 * step to the finding look possible:
 *
 * <pre>
 * if (failed) { free(b); Missing.abort(); }   b.x = 0;   // it may never return
 * if (m.isDone()) free(b);   if (!m.isDone()) b.x = 0;   // two tests may agree
 * free(ship.b);   ship.setB(other);   ship.b.x = 0;      // it may replace the value
 * </pre>
 */
final class Doubts {
  private static final String THIS = "this";

  private final Source source;
  private final Tree use;
  private final Tree step;

  private Doubts(Source source, Tree use, Tree step) {
    this.source = source;
    this.use = use;
    this.step = step;
  }

  static boolean about(Finding finding, Source source) {
    List<Step> steps = finding.message().steps();
    Tree method = null;
    for (Tree tree : finding.at()) {
      // An annotation such as Lombok's @Cleanup may do anything to its variable.
      if (tree instanceof VariableTree variable && hasUnknownAnnotation(variable)) {
        return true;
      } else if (tree instanceof MethodTree && method == null) {
        method = tree;
      }
    }
    if (method == null || steps.isEmpty() || !Unknowns.areIn(method)) {
      return false;
    }
    var last = steps.get(steps.size() - 1).site();
    return last.source().equals(source)
        && new Doubts(source, finding.at().getLeaf(), last.tree()).areIn(partsOf(method));
  }

  private static boolean hasUnknownAnnotation(VariableTree variable) {
    List<? extends AnnotationTree> annotations = variable.getModifiers().getAnnotations();
    return annotations.stream().anyMatch(Unknowns::areIn);
  }

  private boolean areIn(List<Tree> parts) {
    boolean stepIsUnderUnknownTest = false;
    boolean unknownTestFollows = false;
    for (Tree part : parts) {
      ExpressionTree test = testOf(part);
      if (test != null && Unknowns.areIn(test)) {
        stepIsUnderUnknownTest |= leavesBehind(part);
        unknownTestFollows |= isOnTheWay(test);
      } else if (part instanceof BlockTree block && leavesBehind(block) && mayNotReturn(block)) {
        return true;
      } else if (part instanceof MethodInvocationTree call
          && isOnTheWay(call)
          && mayReplace(call)) {
        return true;
      }
    }
    return stepIsUnderUnknownTest && unknownTestFollows;
  }

  private static @Nullable ExpressionTree testOf(Tree tree) {
    if (tree instanceof IfTree branch) {
      return branch.getCondition();
    }
    return tree instanceof SwitchTree choice ? choice.getExpression() : null;
  }

  /** Whether the step is in a tree and the finding is not. */
  private boolean leavesBehind(Tree tree) {
    return contains(tree, step) && !contains(tree, use);
  }

  private boolean contains(Tree outer, Tree inner) {
    return source.start(outer) <= source.start(inner) && source.end(inner) <= source.end(outer);
  }

  /** Whether a tree may run after the step and before the finding, which a loop may put first. */
  private boolean isOnTheWay(Tree tree) {
    boolean afterStep = source.end(tree) >= source.end(step);
    boolean beforeUse = source.end(tree) <= source.start(use);
    return source.start(step) < source.start(use) ? afterStep && beforeUse : afterStep || beforeUse;
  }

  private static boolean mayNotReturn(BlockTree block) {
    List<? extends Tree> statements = block.getStatements();
    return !statements.isEmpty()
        && statements.get(statements.size() - 1) instanceof ExpressionStatementTree last
        && last.getExpression() instanceof MethodInvocationTree call
        && isUnresolved(call);
  }

  /** Whether an unresolved call is given the object in which the finding's value is kept. */
  private boolean mayReplace(MethodInvocationTree call) {
    Element named = Symbols.of(use);
    boolean inLocalVariable = named != null && isLocal(named);
    if (inLocalVariable || !isUnresolved(call)) {
      return false;
    }
    String holder = rootOf(use);
    return rootOf(call).equals(holder)
        || call.getArguments().stream().anyMatch(given -> given.toString().equals(holder));
  }

  /** The variable that an expression starts from: {@code a} in {@code a.b[i].c()}. */
  private static String rootOf(Tree tree) {
    if (tree instanceof MemberSelectTree select) {
      return rootOf(select.getExpression());
    } else if (tree instanceof ArrayAccessTree access) {
      return rootOf(access.getExpression());
    } else if (tree instanceof MethodInvocationTree call) {
      return call.getMethodSelect() instanceof MemberSelectTree select ? rootOf(select) : THIS;
    }
    Element named = Symbols.of(tree);
    return named != null && named.getKind().isField() ? THIS : tree.toString();
  }

  private static boolean isLocal(Element element) {
    return !element.getKind().isField() && !(element instanceof ExecutableElement);
  }

  private static boolean isUnresolved(MethodInvocationTree call) {
    return !(Symbols.of(call) instanceof ExecutableElement);
  }

  private static List<Tree> partsOf(Tree tree) {
    List<Tree> parts = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree part, @Nullable Void unused) {
        if (part != null) {
          parts.add(part);
        }
        return super.scan(part, null);
      }
    }.scan(tree, null);
    return parts;
  }
}
