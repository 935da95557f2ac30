package dev.tenure.checks.declarations;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Finds handles and refs that are compared by identity, which two of one object do not share. */
public final class HandleComparisons {
  private final Compilation compilation;
  private final Catalog catalog;
  private final boolean anyHandle;

  public HandleComparisons(Compilation compilation) {
    this.compilation = compilation;
    catalog = compilation.catalog();
    anyHandle = compilation.hasModelledType(entry -> (entry.traits() & Trait.HANDLE.bit()) != 0);
  }

  public List<Fault> in(CompilationUnitTree unit) {
    List<Fault> faults = new ArrayList<>();
    if (anyHandle) {
      new TreePathScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
          if ((tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO)
              && (areHandles(tree) || areRefs(tree))
              && !isShortcutForEquals(getCurrentPath())
              && !(areRefs(tree) && Annotations.isInGeneratedCode(getCurrentPath()))) {
            faults.add(fault(getCurrentPath(), tree, compilation.source(unit)));
          }
          return super.visitBinary(tree, null);
        }
      }.scan(unit, null);
    }
    return faults;
  }

  private boolean areHandles(BinaryTree comparison) {
    return isHandle(comparison.getLeftOperand()) && isHandle(comparison.getRightOperand());
  }

  private boolean areRefs(BinaryTree comparison) {
    return isRef(comparison.getLeftOperand()) && isRef(comparison.getRightOperand());
  }

  private boolean isRef(ExpressionTree operand) {
    TypeInfo type = catalog.typeOf(operand);
    return type.element() != null
        && GeneratedTypes.isRef(type)
        && Syntax.bare(operand).getKind() != Tree.Kind.NULL_LITERAL;
  }

  private boolean isHandle(ExpressionTree operand) {
    TypeInfo type = catalog.typeOf(operand);
    return type.element() != null
        && type.has(Trait.HANDLE)
        && type.element().getKind() != ElementKind.ENUM
        && Syntax.bare(operand).getKind() != Tree.Kind.NULL_LITERAL;
  }

  /** Whether the comparison is the first half of {@code a == b || a.equals(b)}, or its negation. */
  private static boolean isShortcutForEquals(TreePath comparison) {
    TreePath outer = comparison.getParentPath();
    while (outer.getLeaf() instanceof ParenthesizedTree) {
      outer = outer.getParentPath();
    }
    BinaryTree identity = (BinaryTree) comparison.getLeaf();
    Tree.Kind joint =
        identity.getKind() == Tree.Kind.EQUAL_TO
            ? Tree.Kind.CONDITIONAL_OR
            : Tree.Kind.CONDITIONAL_AND;
    return outer.getLeaf() instanceof BinaryTree both
        && both.getKind() == joint
        && callsEquals(both.getRightOperand(), identity);
  }

  private static boolean callsEquals(ExpressionTree tree, BinaryTree identity) {
    ExpressionTree bare = Syntax.bare(tree);
    if (bare instanceof BinaryTree both) {
      return callsEquals(both.getRightOperand(), identity);
    } else if (bare instanceof UnaryTree negation) {
      return callsEquals(negation.getExpression(), identity);
    }
    if (bare instanceof MethodInvocationTree call
        && Symbols.of(call) instanceof ExecutableElement method
        && method.getSimpleName().contentEquals("equals")) {
      List<String> compared = new ArrayList<>();
      compared.add(String.valueOf(Syntax.receiverOf(call)));
      call.getArguments().forEach(argument -> compared.add(argument.toString()));
      return compared.contains(identity.getLeftOperand().toString())
          && compared.contains(identity.getRightOperand().toString());
    }
    return false;
  }

  private Fault fault(TreePath at, BinaryTree tree, Source source) {
    boolean equal = tree.getKind() == Tree.Kind.EQUAL_TO;
    ExpressionTree left = tree.getLeftOperand();
    ExpressionTree right = tree.getRightOperand();
    ExpressionTree tested = isNullHandle(right) ? left : isNullHandle(left) ? right : null;
    String call;
    if (tested != null && isNeverNull(tested) && hasIsNull(catalog.typeOf(tested))) {
      call = receiver(tested, source) + ".isNull()";
    } else if (isNeverNull(left)) {
      call = receiver(left, source) + ".equals(" + source.rawText(right) + ")";
    } else if (isNeverNull(right)
        && (left instanceof IdentifierTree || isNullHandle(right))
        && !(right instanceof MethodInvocationTree)) {
      call = receiver(right, source) + ".equals(" + source.rawText(left) + ")";
    } else {
      // Qualified, since a game may well have a class named Objects.
      call =
          "java.util.Objects.equals(" + source.rawText(left) + ", " + source.rawText(right) + ")";
    }
    String what = areRefs(tree) ? "refs" : "handles";
    String message =
        "'"
            + source.quote(left)
            + "' and '"
            + source.quote(right)
            + "' are "
            + what
            + ", compared with "
            + (equal ? "==" : "!=")
            + "\n  Two "
            + what
            + " of the same object need not be the same Java object."
            + (tested == null
                ? "\n  Compare them with equals."
                : "\n  Test for the null handle with isNull().");
    return new Fault(
        at, message, Fix.replace(source.start(tree), source.end(tree), (equal ? "" : "!") + call));
  }

  private static String receiver(ExpressionTree tree, Source source) {
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT, METHOD_INVOCATION, ARRAY_ACCESS, PARENTHESIZED, NEW_CLASS ->
          source.rawText(tree);
      default -> "(" + source.rawText(tree) + ")";
    };
  }

  private boolean isNullHandle(ExpressionTree tree) {
    return Symbols.of(Syntax.bare(tree)) instanceof VariableElement field
        && field.getKind().isField()
        && Syntax.marksResult(catalog.field(field).contract(), Trait.INVALID);
  }

  private static boolean hasIsNull(TypeInfo type) {
    return type.lineage().stream().anyMatch(declaring -> !declaring.declared("isNull").isEmpty());
  }

  /** Whether the fix may call a method on this operand, which {@code ==} allowed to be null. */
  private static boolean isNeverNull(ExpressionTree tree) {
    ExpressionTree bare = Syntax.bare(tree);
    Element symbol = Symbols.of(bare);
    if (symbol instanceof VariableElement variable) {
      boolean settled =
          variable.getKind() == ElementKind.PARAMETER
              || (variable.getKind().isField() && variable.getModifiers().contains(Modifier.FINAL));
      return settled && !Annotations.acceptsFailure(variable);
    }
    // A generic result, such as that of Map.get, is often null without saying so.
    return bare instanceof NewClassTree
        || (symbol instanceof ExecutableElement method
            && method.getReturnType().getKind() != TypeKind.TYPEVAR
            && !Annotations.returnsNullable(method));
  }
}
