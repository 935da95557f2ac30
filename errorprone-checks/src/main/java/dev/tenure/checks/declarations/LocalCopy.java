package dev.tenure.checks.declarations;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A local variable that was given a copy, with the statements that change it and its other uses.
 */
final class LocalCopy {
  final Copies.Component component;
  final ExpressionTree origin;

  private final TreePath declaration;
  private final List<TreePath> writes = new ArrayList<>();
  private final List<TreePath> mentions = new ArrayList<>();

  LocalCopy(TreePath declaration, ExpressionTree origin, Copies.Component component) {
    this.declaration = declaration;
    this.origin = origin;
    this.component = component;
  }

  /** Notes an expression that changes the copy, and whose value is dropped. */
  void addWrite(TreePath write) {
    writes.add(write);
  }

  /** Notes the variable's name in any place but as the target of such a write. */
  void addMention(TreePath name) {
    mentions.add(name);
  }

  /** The first write that nothing can read, or null. */
  @Nullable TreePath firstLostWrite(Source source) {
    for (TreePath mention : mentions) {
      if (!givesOnlyANumber(mention) && !isInsideAWrite(mention) && !isWrittenBack(mention)) {
        return null; // It may be reassigned, or known by another name.
      }
    }
    for (TreePath write : writes) {
      if (mentions.stream().noneMatch(mention -> mayFollow(mention, write, source))) {
        return write;
      }
    }
    return null;
  }

  /** As in {@code setVelocity(v)} and {@code setVelocity(v.scl(2))}. */
  private boolean isWrittenBack(TreePath mention) {
    TreePath value = mention;
    while (value.getParentPath().getLeaf() instanceof MemberSelectTree
        && value.getParentPath().getParentPath().getLeaf() instanceof MethodInvocationTree chained
        && chained.getMethodSelect().equals(value.getParentPath().getLeaf())) {
      value = value.getParentPath().getParentPath();
    }
    return value.getParentPath().getLeaf() instanceof MethodInvocationTree call
        && component.owner().declared(component.setter()).contains(Symbols.of(call));
  }

  /** As in {@code v.add(v)}, which keeps nothing. */
  private boolean isInsideAWrite(TreePath mention) {
    Tree user = mention.getParentPath().getLeaf();
    return writes.stream().anyMatch(write -> write.getLeaf().equals(user));
  }

  /** As {@code v.x}, {@code v.length()} and {@code ammo[0]} do. */
  private static boolean givesOnlyANumber(TreePath mention) {
    TreePath use = mention.getParentPath();
    if (!(use.getLeaf() instanceof MemberSelectTree || use.getLeaf() instanceof ArrayAccessTree)) {
      return false;
    }
    if (use.getParentPath().getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect().equals(use.getLeaf())) {
      use = use.getParentPath();
    }
    TypeMirror type = Symbols.typeOf(use.getLeaf());
    return type != null && type.getKind().isPrimitive();
  }

  private boolean mayFollow(TreePath mention, TreePath write, Source source) {
    for (Tree around : mention) {
      if (around.equals(write.getLeaf())) {
        return false;
      }
    }
    return source.start(mention.getLeaf()) > source.start(write.getLeaf())
        || runsOutOfOrder(mention, write)
        || runsOutOfOrder(write, mention);
  }

  /** Whether, in the variable's scope, a function holds the first or a loop holds both. */
  private boolean runsOutOfOrder(TreePath first, TreePath second) {
    Tree scope = declaration.getParentPath().getLeaf();
    for (Tree around : first) {
      boolean repeats =
          switch (around.getKind()) {
            case FOR_LOOP -> holds(around, second);
            case ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP ->
                !around.equals(scope) && holds(around, second);
            case LAMBDA_EXPRESSION, CLASS -> true;
            default -> false;
          };
      if (repeats || around.equals(scope)) {
        return repeats;
      }
    }
    return false;
  }

  private static boolean holds(Tree outer, TreePath inner) {
    for (Tree around : inner) {
      if (around.equals(outer)) {
        return true;
      }
    }
    return false;
  }
}
