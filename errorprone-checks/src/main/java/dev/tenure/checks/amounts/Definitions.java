package dev.tenure.checks.amounts;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Where the variables of one file get their values, and where they are tested. It looks at no other
 * file, so that it gives the same answers whichever files are compiled together.
 */
final class Definitions extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** A comparison that may keep a value small, and the method that makes it. */
  record Limit(BinaryTree test, @Nullable Element method) {}

  private final Map<Element, List<ExpressionTree>> values = new HashMap<>();
  private final Map<Element, List<ExpressionTree>> steps = new HashMap<>();
  private final Map<Element, List<Limit>> limits = new HashMap<>();
  private final Map<Element, ExpressionTree> walked = new HashMap<>();
  private final Map<Element, ExpressionTree> ends = new HashMap<>();
  private final Map<Tree, Tree> parents = new HashMap<>();
  private final Set<Element> filledByDriver = new HashSet<>();
  private final Set<Element> referenced = new HashSet<>();
  private final Set<Element> declared = new HashSet<>();
  private @Nullable Element method;
  private @Nullable Tree parent;
  private boolean resizesStack;

  Definitions(CompilationUnitTree file) {
    scan(file, null);
  }

  /**
   * What is assigned to a variable, passed for a parameter or returned by a method of one line.
   * Empty if other files may well give it other values.
   */
  List<ExpressionTree> valuesOf(Element element) {
    boolean isOpen =
        element.getEnclosingElement() instanceof ExecutableElement owner
            && owner.getParameters().contains(element)
            && (referenced.contains(owner)
                || owner.getModifiers().contains(Modifier.PUBLIC)
                || owner.getModifiers().contains(Modifier.PROTECTED));
    return isOpen || !declared.contains(element)
        ? List.of()
        : values.getOrDefault(element, List.of());
  }

  /** The expressions such as {@code i++} and {@code size /= 2} that change a variable. */
  List<ExpressionTree> stepsOf(@Nullable Element variable) {
    return steps.getOrDefault(variable, List.of());
  }

  List<Limit> limitsOf(@Nullable Element variable) {
    return limits.getOrDefault(variable, List.of());
  }

  /** What a for-each loop takes this variable from, if one does. */
  @Nullable ExpressionTree walkedBy(@Nullable Element variable) {
    return walked.get(variable);
  }

  /** What a for loop counts this variable up or down to, if one does. */
  @Nullable ExpressionTree endOf(Element variable) {
    return ends.get(variable);
  }

  @Nullable Tree parentOf(Tree tree) {
    return parents.get(tree);
  }

  /** Whether a buffer is handed to a driver, which may write a count to it. */
  boolean isFilledByDriver(@Nullable Element buffer) {
    return filledByDriver.contains(buffer);
  }

  boolean resizesStack() {
    return resizesStack;
  }

  private static <T> void add(Map<Element, List<T>> index, @Nullable Element key, T value) {
    if (key != null) {
      index.putIfAbsent(key, new ArrayList<>(2));
      index.get(key).add(value);
    }
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    Tree outer = parent;
    if (tree != null && outer != null) {
      parents.put(tree, outer);
    }
    parent = tree;
    super.scan(tree, null);
    parent = outer;
    return null;
  }

  @Override
  public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
    Element outer = method;
    method = Symbols.of(tree);
    if (method != null
        && tree.getBody() != null
        && tree.getBody().getStatements().size() == 1
        && tree.getBody().getStatements().get(0) instanceof ReturnTree only
        && only.getExpression() != null) {
      declared.add(method);
      add(values, method, only.getExpression());
    }
    super.visitMethod(tree, null);
    method = outer;
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    Element variable = Symbols.of(tree);
    if (variable != null) {
      declared.add(variable);
    }
    if (tree.getInitializer() != null) {
      add(values, variable, tree.getInitializer());
    }
    return super.visitVariable(tree, null);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    Element variable = Symbols.of(tree.getVariable());
    boolean isStep =
        Expressions.bare(tree.getExpression()) instanceof BinaryTree change
            && variable != null
            && variable.equals(Symbols.of(change.getLeftOperand()));
    add(isStep ? steps : values, variable, Expressions.bare(tree.getExpression()));
    return super.visitAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitCompoundAssignment(
      CompoundAssignmentTree tree, @Nullable Void unused) {
    add(steps, Symbols.of(tree.getVariable()), tree);
    return super.visitCompoundAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitUnary(UnaryTree tree, @Nullable Void unused) {
    if (Expressions.isIncrementOrDecrement(tree)) {
      add(steps, Symbols.of(tree.getExpression()), tree);
    }
    return super.visitUnary(tree, null);
  }

  @Override
  public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree tree, @Nullable Void unused) {
    Element variable = Symbols.of(tree.getVariable());
    if (variable != null) {
      walked.put(variable, tree.getExpression());
    }
    return super.visitEnhancedForLoop(tree, null);
  }

  @Override
  public @Nullable Void visitForLoop(ForLoopTree tree, @Nullable Void unused) {
    if (tree.getCondition() instanceof BinaryTree test && Expressions.isOrdering(test)) {
      Element counter = Symbols.of(test.getLeftOperand());
      for (Tree start : tree.getInitializer()) {
        if (counter != null && counter.equals(Symbols.of(start))) {
          ends.put(counter, test.getRightOperand());
        }
      }
    }
    return super.visitForLoop(tree, null);
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
    if (Expressions.isOrdering(tree) && !isLoopTest(tree)) {
      limit(tree, tree.getLeftOperand(), tree.getRightOperand());
      limit(tree, tree.getRightOperand(), tree.getLeftOperand());
    }
    return super.visitBinary(tree, null);
  }

  /** A test against 0 or 1 only asks whether there is anything at all. */
  private void limit(BinaryTree test, ExpressionTree side, ExpressionTree bound) {
    if (!(Symbols.constantOf(bound) instanceof Number number && number.longValue() <= 1)) {
      for (Element variable : Expressions.variablesIn(side)) {
        add(limits, variable, new Limit(test, method));
        if (variable.getKind() == ElementKind.LOCAL_VARIABLE) {
          for (ExpressionTree value : valuesOf(variable)) {
            for (Element factor : Expressions.variablesIn(value)) {
              add(limits, factor, new Limit(test, method));
            }
          }
        }
      }
    }
  }

  private boolean isLoopTest(Tree test) {
    Tree outer = parents.get(test);
    while (outer instanceof ExpressionTree) {
      outer = parents.get(outer);
    }
    return outer instanceof ForLoopTree || outer instanceof WhileLoopTree;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    pass(Symbols.of(tree), tree.getArguments());
    return super.visitMethodInvocation(tree, null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    pass(Symbols.of(tree), tree.getArguments());
    return super.visitNewClass(tree, null);
  }

  private void pass(@Nullable Element callee, List<? extends ExpressionTree> arguments) {
    if (!(callee instanceof ExecutableElement called)) {
      return;
    }
    boolean isDriver = Drivers.declare(called);
    for (int i = 0; i < arguments.size() && i < called.getParameters().size(); i++) {
      add(values, called.getParameters().get(i), arguments.get(i));
      Element variable = isDriver ? Symbols.of(arguments.get(i)) : null;
      if (variable != null) {
        filledByDriver.add(variable);
      }
    }
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    Element target = Symbols.of(tree);
    if (target != null) {
      referenced.add(target);
    }
    return super.visitMemberReference(tree, null);
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    resizesStack |=
        tree.getIdentifier().contentEquals("set")
            && Drivers.isStackSize(Symbols.of(tree.getExpression()));
    return super.visitMemberSelect(tree, null);
  }
}
