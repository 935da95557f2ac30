package dev.tenure.checks.declarations;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.ownership.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads from a class's source which values of its fields it creates or closes. This is for the
 * streams and executors too, which the ownership checks leave to other tools.
 */
final class Ownership extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** A value that a class owns, in a field or among a field's elements. */
  record Owned(String field, TypeInfo type) {}

  private final Catalog catalog;
  private final TypeInfo owner;
  private final Creations creations;
  private final List<Owned> owned = new ArrayList<>();

  /** The field that each local variable was read from. */
  private final Map<Element, VariableElement> aliases = new HashMap<>();

  private Ownership(Catalog catalog, TypeInfo owner, Creations creations) {
    this.catalog = catalog;
    this.owner = owner;
    this.creations = creations;
  }

  static List<Owned> of(TypeInfo owner, Tree declaration, Catalog catalog, Creations creations) {
    Ownership scan = new Ownership(catalog, owner, creations);
    scan.scan(declaration, null);
    return scan.owned;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    if (tree.getInitializer() != null && Symbols.of(tree) instanceof VariableElement variable) {
      assigned(variable, tree.getInitializer());
    }
    return super.visitVariable(tree, null);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    assigned(Syntax.variableOf(tree.getVariable()), tree.getExpression());
    return super.visitAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree tree, @Nullable Void unused) {
    alias(Symbols.of(tree.getVariable()), tree.getExpression());
    return super.visitEnhancedForLoop(tree, null);
  }

  @Override
  public @Nullable Void visitTry(TryTree tree, @Nullable Void unused) {
    for (Tree resource : tree.getResources()) {
      closed(
          resource instanceof VariableTree variable
              ? variable.getInitializer()
              : (ExpressionTree) resource);
    }
    return super.visitTry(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    ExpressionTree receiver = Syntax.receiverOf(tree);
    VariableElement field = fieldBehind(receiver);
    if (receiver != null && field != null) {
      if (tree.getArguments().isEmpty() && closes(tree)) {
        closed(receiver);
      }
      for (ExpressionTree kept : Syntax.keptBy(tree, catalog)) {
        assigned(field, kept);
      }
      for (ExpressionTree argument : tree.getArguments()) {
        if (argument instanceof MemberReferenceTree reference && closes(reference)) {
          own(field, catalog.typeOf(reference.getQualifierExpression()));
        } else if (argument instanceof LambdaExpressionTree lambda) {
          lambda.getParameters().forEach(element -> alias(Symbols.of(element), receiver));
        }
      }
    }
    return super.visitMethodInvocation(tree, null);
  }

  private static boolean closes(Tree call) {
    Element method = Symbols.of(call);
    String name = method == null ? "" : method.getSimpleName().toString();
    return Names.isCleanUp(name) || name.startsWith("shutdown");
  }

  private void assigned(@Nullable VariableElement variable, ExpressionTree value) {
    if (variable == null || variable.asType().getKind().isPrimitive()) {
      return;
    }
    if (isOwnField(variable)) {
      creations.madeBy(value).forEach(type -> own(variable, type));
    } else if (!variable.getKind().isField()) {
      creations.noteLocal(variable, value);
      alias(variable, value);
    }
  }

  private void alias(@Nullable Element local, ExpressionTree value) {
    VariableElement field = fieldBehind(value);
    if (local != null && field != null) {
      aliases.put(local, field);
    }
  }

  private void closed(ExpressionTree value) {
    VariableElement field = fieldBehind(value);
    if (field != null) {
      own(field, catalog.typeOf(value));
    }
  }

  /** The field that an expression is, or that it takes an element out of. */
  private @Nullable VariableElement fieldBehind(@Nullable ExpressionTree tree) {
    if (tree != null && Syntax.bare(tree) instanceof MethodInvocationTree call) {
      ExpressionTree receiver = Syntax.receiverOf(call);
      return receiver != null && catalog.typeOf(receiver).has(Trait.CONTAINER)
          ? fieldBehind(receiver)
          : null;
    }
    VariableElement variable = Syntax.variableOf(tree);
    return variable == null || isOwnField(variable) ? variable : aliases.get(variable);
  }

  private boolean isOwnField(VariableElement variable) {
    // To javac, this and super are fields too.
    return variable.getKind() == ElementKind.FIELD
        && !Symbols.isStatic(variable)
        && !variable.getSimpleName().contentEquals("this")
        && !variable.getSimpleName().contentEquals("super")
        && owner.isSubtypeOf(catalog.ownerOf(variable));
  }

  private void own(VariableElement field, TypeInfo type) {
    owned.add(new Owned(field.getSimpleName().toString(), type));
  }
}
