package dev.tenure.checks.summary;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.ir.Callees;
import dev.tenure.checks.javac.Carriers;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What one quick look at a unit's trees shows: whom it calls, and whether loans can concern it. */
final class Sketch extends TreeScanner<@Nullable Void, @Nullable Void> {
  final List<ExecutableElement> callees = new ArrayList<>();
  final List<ClassTree> classes = new ArrayList<>(0);

  /** Whether it has a lender or a view in hand. */
  boolean namesLender;

  /** The callees to which it hands a parameter that can carry a loan, or its own object. */
  final List<ExecutableElement> handedTo = new ArrayList<>(0);

  /** Whether it may itself keep, return, replace or test such a thing, or never returns. */
  boolean movesLoans;

  private final Catalog catalog;
  private final Carriers carriers;

  /** Whether the class is local, so that a variable may really be a field of it. */
  private final boolean capturing;

  private final List<Element> carryingParameters = new ArrayList<>(0);

  Sketch(Catalog catalog, Carriers carriers, Unit unit) {
    this.catalog = catalog;
    this.carriers = carriers;
    this.capturing = unit.isLocal();
    if (unit.method == null || unit.tree == null || unit.method.isConstructor()) {
      initialisers(unit.owner, unit.method == null);
    }
    if (unit.method != null && unit.tree != null) {
      signature(unit.method.element());
      namesLender |= !unit.method.isStatic() && unit.method.owner().has(Trait.LENDER);
      List<? extends StatementTree> statements = unit.tree.getBody().getStatements();
      movesLoans |=
          !statements.isEmpty() && statements.get(statements.size() - 1) instanceof ThrowTree;
      scan(statements, null);
    }
  }

  private void initialisers(ClassTree owner, boolean statics) {
    for (Tree member : owner.getMembers()) {
      if (member instanceof BlockTree block && block.isStatic() == statics) {
        scan(block, null);
      } else if (member instanceof VariableTree field
          && field.getInitializer() != null
          && Symbols.isStatic(Objects.requireNonNull(Symbols.of(field))) == statics) {
        scan(field.getInitializer(), null);
      }
    }
  }

  private void signature(ExecutableElement method) {
    for (VariableElement parameter : method.getParameters()) {
      if (carriers.mayCarry(parameter.asType())) {
        carryingParameters.add(parameter);
        // Callers need to know whether it tolerates failure, and what it reads of a container.
        movesLoans |=
            catalog.hasLifetimeAnnotations()
                || (catalog.type(parameter.asType()).has(Trait.CONTAINER)
                    && carriers.mayStay(parameter.asType()));
      }
    }
    movesLoans |=
        !carryingParameters.isEmpty()
            && method.getKind() == ElementKind.CONSTRUCTOR
            && Symbols.assignsFieldsImplicitly(method);
  }

  private void value(Tree tree) {
    TypeMirror type = Symbols.typeOf(tree);
    if (type != null && type.getKind() == TypeKind.DECLARED) {
      TypeInfo facts = catalog.type(type);
      namesLender |= facts.has(Trait.LENDER) || facts.has(Trait.VIEW);
    }
  }

  private void name(Tree tree) {
    if (Symbols.of(tree) instanceof VariableElement variable) {
      value(tree);
      boolean stays =
          variable.getKind() == ElementKind.FIELD
              ? carriers.mayStay(variable.asType())
              : capturing && carriers.mayCarry(variable.asType());
      if (stays) {
        movesLoans = true;
      }
    }
  }

  private void call(Tree tree) {
    if (Symbols.of(tree) instanceof ExecutableElement callee
        && (callees.size() > 16 || !callees.contains(callee))) {
      callees.add(callee);
    }
    value(tree);
  }

  /** Whether an expression is, or is made from, a parameter that can carry a loan. */
  private boolean involvesParameter(@Nullable ExpressionTree tree) {
    if (tree == null || carryingParameters.isEmpty() || catalog.typeOf(tree).has(Trait.VALUE)) {
      return false;
    }
    if (tree instanceof IdentifierTree) {
      return carryingParameters.contains(Symbols.of(tree))
          || carriers.isMadeForLoans(catalog.typeOf(tree));
    } else if (tree instanceof MethodInvocationTree call) {
      return carriers.mayCarry(catalog.typeOf(call))
          && (anyInvolvesParameter(call.getArguments()) || involvesParameter(receiverOf(call)));
    } else if (tree instanceof NewClassTree creation) {
      return creation.getClassBody() != null || anyInvolvesParameter(creation.getArguments());
    }
    return tree.getKind() != Tree.Kind.NULL_LITERAL && !(tree instanceof MemberSelectTree);
  }

  private boolean anyInvolvesParameter(List<? extends ExpressionTree> trees) {
    for (ExpressionTree tree : carryingParameters.isEmpty() ? List.<ExpressionTree>of() : trees) {
      if (involvesParameter(tree)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable ExpressionTree receiverOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select
        ? select.getExpression()
        : null;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    name(tree);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    name(tree);
    return scan(tree.getExpression(), null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    call(tree);
    ExpressionTree receiver = receiverOf(tree);
    if (Symbols.of(tree) instanceof ExecutableElement callee) {
      boolean onParameter = receiver instanceof IdentifierTree && involvesParameter(receiver);
      if (receiver == null
          || onParameter
          || carriers.isWide()
          || anyInvolvesParameter(tree.getArguments())) {
        handedTo.add(callee);
      }
      movesLoans |= onParameter && catalog.method(callee).isFunctional();
    }
    scan(tree.getMethodSelect(), null);
    return scan(tree.getArguments(), null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    call(tree);
    if (Symbols.of(tree) instanceof ExecutableElement callee
        && anyInvolvesParameter(tree.getArguments())) {
      handedTo.add(callee);
    }
    if (tree.getClassBody() != null) {
      visitClass(tree.getClassBody(), null);
    }
    scan(tree.getEnclosingExpression(), null);
    return scan(tree.getArguments(), null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    call(tree);
    return scan(tree.getQualifierExpression(), null);
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    classes.add(tree);
    for (Tree member : tree.getMembers()) {
      // They may run where the object is called, so their contracts are needed first.
      if (member instanceof MethodTree && Symbols.of(member) instanceof ExecutableElement method) {
        callees.add(method);
      }
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    return scan(tree.getInitializer(), null);
  }

  @Override
  public @Nullable Void visitTry(TryTree tree, @Nullable Void unused) {
    for (Tree resource : tree.getResources()) {
      MethodInfo close = Callees.implicit(catalog, catalog.typeOf(resource), "close");
      if (close != null) {
        callees.add(close.element());
      }
    }
    return super.visitTry(tree, null);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    Element target = Symbols.of(tree.getVariable());
    movesLoans |=
        (target == null || target.getKind().isField()) && involvesParameter(tree.getExpression());
    return super.visitAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitReturn(ReturnTree tree, @Nullable Void unused) {
    ExpressionTree value = tree.getExpression();
    TypeMirror type = value == null ? null : Symbols.typeOf(value);
    movesLoans |=
        involvesParameter(value) || (type != null && carriers.isMadeForLoans(catalog.type(type)));
    // A getter of a flag lets a caller's two tests of it agree.
    movesLoans |=
        value != null
            && type != null
            && type.getKind() == TypeKind.BOOLEAN
            && catalog.hasLifetimeAnnotations()
            && Symbols.of(value) instanceof VariableElement;
    return scan(value, null);
  }

  @Override
  public @Nullable Void visitThrow(ThrowTree tree, @Nullable Void unused) {
    movesLoans |= catalog.hasLifetimeAnnotations();
    return super.visitThrow(tree, null);
  }
}
