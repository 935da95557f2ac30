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
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import java.util.List;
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

  /** The loops around the current tree, and the lambdas that may run more than once. */
  private int loops;

  private int lambdas;
  private int handlers;
  private boolean fillsStatic;

  /** The function that is being handed to a thread or a queue of tasks, which runs it once. */
  private @Nullable Tree task;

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
        called(close, false);
      }
    }
    handlers += tree.getCatches().size();
    super.visitTry(tree, null);
    handlers -= tree.getCatches().size();
    return null;
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, @Nullable Void unused) {
    asFunction(tree, () -> scan(tree.getBody(), null));
    return null;
  }

  private void asFunction(Tree function, Runnable body) {
    int repeats = function.equals(task) ? 0 : 1;
    lambdas++;
    loops += repeats;
    body.run();
    loops -= repeats;
    lambdas--;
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
    } else if (element instanceof TypeElement type && type.getKind() == ElementKind.RECORD) {
      // A pattern reads the fields of a record without naming them.
      mentionComponentsOf(type);
    } else if (element == null || isErroneous(element)) {
      code.hasUnresolvedName = true;
      census.noteUnresolved(name.toString(), code);
    }
  }

  /** Notes the fields of a record, for code that uses them implicitly. */
  void mentionComponentsOf(TypeElement record) {
    for (Element member : Symbols.membersOf(record)) {
      if (member instanceof VariableElement field && !Symbols.isStatic(field)) {
        mention(field, field.getSimpleName());
      }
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
          catalog.method(method, catalog.typeOf(receiver)), Symbols.isThis(Symbols.of(receiver)));
    } else {
      called(catalog.method(method), true);
    }
    scan(select, null);
    scanArguments(tree, tree.getArguments());
    return null;
  }

  private void scanArguments(Tree call, List<? extends ExpressionTree> arguments) {
    for (ExpressionTree argument : arguments) {
      if (isFunction(argument)
          && Symbols.of(call) instanceof ExecutableElement callee
          && catalog.method(callee).declared().contract().has(Verb.DEFERS)) {
        task = argument;
      }
      scan(argument, null);
    }
  }

  private static boolean isFunction(ExpressionTree argument) {
    return argument instanceof LambdaExpressionTree
        || argument instanceof MemberReferenceTree
        || (argument instanceof NewClassTree creation && creation.getClassBody() != null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    if (Symbols.of(tree) instanceof ExecutableElement constructor) {
      called(catalog.method(constructor), false);
    }
    scan(tree.getEnclosingExpression(), null);
    boolean isTask = tree.equals(task);
    scanArguments(tree, tree.getArguments());
    ClassTree body = tree.getClassBody();
    scan(body, null);
    if (body != null && (isTask || catalog.typeOf(tree).isSubtypeOf("java.lang.Thread"))) {
      census.noteTask(body, new Call(code, loops > 0, true, false, false, false));
    }
    return null;
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    if (Symbols.of(tree) instanceof ExecutableElement method) {
      boolean onThis = Symbols.isThis(Symbols.of(tree.getQualifierExpression()));
      asFunction(tree, () -> called(catalog.method(method), onThis));
    } else {
      code.unresolvedCalls.add(tree.getName().toString());
    }
    return scan(tree.getQualifierExpression(), null);
  }

  private void called(MethodInfo callee, boolean onThis) {
    code.callees.add(callee);
    VariableElement component = callee.component();
    if (component != null) {
      mention(component, component.getSimpleName());
    }
    census.noteCall(
        callee, new Call(code, loops > 0, lambdas > 0, fillsStatic, onThis, handlers > 0));
  }
}
