package dev.tenure.checks.census;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ErroneousTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Notes the calls and the fields of one body. */
final class CodeScanner extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final Census census;
  private final Catalog catalog;
  private final Code code;
  private int loops;
  private int lambdas;
  private int handlers;
  private boolean fillsStatic;

  /** The function that a new thread is given, which that thread runs once. */
  private @Nullable Tree threadBody;

  CodeScanner(Census census, Catalog catalog, Code code) {
    this.census = census;
    this.catalog = catalog;
    this.code = code;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree == null) {
      return null;
    }
    int loop =
        switch (tree.getKind()) {
          case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> 1;
          default -> 0;
        };
    loops += loop;
    tree.accept(this, null);
    loops -= loop;
    return null;
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    if (!census.add(code.source, tree)) {
      code.hasBlindSpot = true;
      scan(tree.getMembers(), null);
    }
    return null;
  }

  @Override
  public @Nullable Void visitErroneous(ErroneousTree tree, @Nullable Void unused) {
    code.hasBlindSpot = true;
    return scan(tree.getErrorTrees(), null);
  }

  @Override
  public @Nullable Void visitTry(TryTree tree, @Nullable Void unused) {
    for (Tree resource : tree.getResources()) {
      MethodInfo close = catalog.methodNamed(catalog.typeOf(resource), "close");
      if (close != null) {
        called(close, false, false);
      }
    }
    handlers += tree.getCatches().size();
    super.visitTry(tree, null);
    handlers -= tree.getCatches().size();
    return null;
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, @Nullable Void unused) {
    int deferred = tree.equals(threadBody) ? 0 : 1;
    lambdas += deferred;
    scan(tree.getBody(), null);
    lambdas -= deferred;
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    if (tree.getInitializer() != null) {
      mention(Symbols.of(tree), tree.getName());
      scanValueOf(tree, tree.getInitializer());
    }
    return null;
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    scan(tree.getVariable(), null);
    scanValueOf(tree.getVariable(), tree.getExpression());
    return null;
  }

  private void scanValueOf(Tree variable, ExpressionTree value) {
    boolean before = fillsStatic;
    fillsStatic = Symbols.of(variable) instanceof VariableElement field && Symbols.isStatic(field);
    scan(value, null);
    fillsStatic = before;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    mention(Symbols.of(tree), tree.getName());
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    mention(Symbols.of(tree), tree.getIdentifier());
    return scan(tree.getExpression(), null);
  }

  private void mention(@Nullable Element element, Name name) {
    if (element instanceof VariableElement variable) {
      if (variable.getKind() == ElementKind.FIELD
          && !Symbols.isThis(variable)
          && code.fields.add(variable)) {
        census.noteAccess(variable, code);
      }
    } else if (element == null || isErroneous(element)) {
      code.hasUnresolvedName = true;
      census.noteUnresolved(name.toString(), code);
    }
  }

  private static boolean isErroneous(Element element) {
    return element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    ExpressionTree select = tree.getMethodSelect();
    if (!(Symbols.of(tree) instanceof ExecutableElement method)) {
      code.unresolvedCalls.add(
          select instanceof MemberSelectTree member
              ? member.getIdentifier().toString()
              : select.toString());
    } else if (select instanceof MemberSelectTree member) {
      Tree receiver = member.getExpression();
      called(
          catalog.method(method, catalog.typeOf(receiver)),
          false,
          Symbols.isThis(Symbols.of(receiver)));
    } else {
      called(catalog.method(method), false, true);
    }
    scan(select, null);
    return scan(tree.getArguments(), null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    if (Symbols.of(tree) instanceof ExecutableElement constructor) {
      called(catalog.method(constructor), false, false);
    }
    scan(tree.getEnclosingExpression(), null);
    boolean startsThread = catalog.typeOf(tree).isSubtypeOf("java.lang.Thread");
    for (ExpressionTree argument : tree.getArguments()) {
      threadBody = startsThread ? argument : threadBody;
      scan(argument, null);
    }
    scan(tree.getClassBody(), null);
    if (tree.getClassBody() != null && (startsThread || tree.equals(threadBody))) {
      census.noteThread(
          tree.getClassBody(), new Call(code, loops + lambdas > 0, true, false, false, false));
    }
    return null;
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    if (Symbols.of(tree) instanceof ExecutableElement method) {
      called(
          catalog.method(method),
          !tree.equals(threadBody),
          Symbols.isThis(Symbols.of(tree.getQualifierExpression())));
    } else {
      code.unresolvedCalls.add(tree.getName().toString());
    }
    return scan(tree.getQualifierExpression(), null);
  }

  private void called(MethodInfo callee, boolean byReference, boolean onThis) {
    code.callees.add(callee);
    boolean deferred = byReference || lambdas > 0;
    census.noteCall(
        callee, new Call(code, deferred || loops > 0, deferred, fillsStatic, onThis, handlers > 0));
  }
}
