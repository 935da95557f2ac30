package dev.tenure.checks.recycling;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.recycling.Access.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** All that the program does with one field of a recycled class. */
final class FieldUse {
  /** The packages of small mutable values, whose changes show in the names of their methods. */
  private static final List<String> VALUES =
      List.of(
          "com.badlogic.gdx.math.",
          "com.badlogic.gdx.utils.",
          "com.badlogic.gdx.graphics.Color",
          "com.jme3.math.",
          "org.joml.",
          "java.lang.StringBuilder",
          "java.util.BitSet");

  final VariableElement field;
  final TypeInfo type;
  final List<Access> all = new ArrayList<>();

  /** The writes by which a life can leave something behind. */
  final List<Access> changes = new ArrayList<>();

  /** The names of the field where it gets a value that owes nothing to the old one. */
  final Set<Tree> renewals = new HashSet<>();

  private final Program program;
  private final @Nullable ExpressionTree initialiser;

  FieldUse(Catalog catalog, Program program, VariableElement field) {
    this.program = program;
    this.field = field;
    this.type = catalog.type(field.asType());
    TreePath declaration = program.declarationOf(field);
    this.initialiser =
        declaration != null && declaration.getLeaf() instanceof VariableTree tree
            ? tree.getInitializer()
            : null;
    boolean isReassigned = false;
    for (TreePath name : program.usesOf(field)) {
      Access access = Access.at(name);
      all.add(access);
      if (isChange(access)) {
        changes.add(access);
        isReassigned |= access.kind() == Kind.ASSIGN || access.kind() == Kind.STEP;
      }
    }
    for (Access access : all) {
      if (isRenewal(access, isReassigned)) {
        renewals.add(access.path().getLeaf());
      }
    }
  }

  private boolean isChange(Access access) {
    boolean isInPlace = access.kind() == Kind.OVERWRITE || access.kind() == Kind.ACCUMULATE;
    return access.kind() != Kind.READ
        && (!isInPlace || isData())
        && !restores(access)
        && !isCache(access)
        && !isConstruction(access.path(), access.path().getLeaf(), 0);
  }

  private boolean isRenewal(Access access, boolean isReassigned) {
    return switch (access.kind()) {
      case ASSIGN -> !isCache(access);
      case OVERWRITE -> true;
      // A set-up that counts does so across lives on purpose.
      case STEP -> Expressions.isIncrementOrDecrement(access.change());
      case ACCUMULATE -> false;
      // It may be emptied by a callee, or by a method of any name.
      case READ -> !isReassigned && !field.asType().getKind().isPrimitive() && isHandedOn(access);
    };
  }

  private static boolean isHandedOn(Access access) {
    TreePath outer = access.path().getParentPath();
    return outer.getLeaf() instanceof MethodInvocationTree
        || outer.getLeaf() instanceof EnhancedForLoopTree
        || outer.getParentPath().getLeaf() instanceof MethodInvocationTree;
  }

  /** Whether its object is plain data, unlike a service that has methods called set or add. */
  boolean isData() {
    boolean isValue = type.has(Trait.CONTAINER) || isArray();
    for (String prefix : VALUES) {
      isValue |= type.name().startsWith(prefix);
    }
    return isValue && !type.has(Trait.LENDER);
  }

  boolean isArray() {
    return type.name().endsWith("]");
  }

  /** Whether a write gives the field the value that it has in a new object. */
  boolean restores(Access access) {
    if (access.kind() == Kind.OVERWRITE && access.values().isEmpty()) {
      return true;
    } else if (access.kind() != Kind.ASSIGN) {
      return false;
    }
    ExpressionTree value = access.values().get(0);
    if (initialiser != null && initialiser.toString().equals(value.toString())) {
      return true;
    }
    return isZero(value) && !hasOwnDefault();
  }

  /** Whether its declaration gives it a value other than Java's own. */
  boolean hasOwnDefault() {
    return initialiser != null && !isZero(initialiser);
  }

  private static boolean isZero(ExpressionTree value) {
    Object constant = Symbols.constantOf(value);
    return value.getKind() == Tree.Kind.NULL_LITERAL
        || Objects.equals(constant, false)
        || (constant instanceof Number number && number.doubleValue() == 0);
  }

  /** As in {@code if (buffer == null) buffer = ...}, which is meant to serve many lives. */
  private boolean isCache(Access access) {
    if (access.kind() == Kind.OVERWRITE || field.asType().getKind().isPrimitive()) {
      return false;
    }
    boolean makes = false;
    for (ExpressionTree value : access.values()) {
      makes |=
          value instanceof NewClassTree
              || value instanceof NewArrayTree
              || value instanceof MethodInvocationTree;
    }
    return makes && access.kind() != Kind.ACCUMULATE && isNamedIn(access.tests(), field);
  }

  static boolean isNamedIn(List<Tree> tests, Element field) {
    for (Tree test : tests) {
      if (Expressions.variablesIn(test).contains(field)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a write, or a call on the way to it, concerns only an object that is being made. */
  private boolean isConstruction(TreePath place, Tree member, int depth) {
    MethodTree method = Program.methodAround(place);
    Element variable = Subject.of(member).variable();
    if (method != null && method.getName().contentEquals("newObject")) {
      return true;
    } else if (variable != null) {
      return method != null && isNew(variable, method);
    } else if (method == null || method.getReturnType() == null) {
      return !isInLambda(place);
    }
    List<TreePath> calls = program.callsThatMayRun(method);
    for (TreePath call : calls) {
      if (depth > 2
          || !(call.getLeaf() instanceof MethodInvocationTree)
          || !isConstruction(call, call.getLeaf(), depth + 1)) {
        return false;
      }
    }
    return !calls.isEmpty();
  }

  private static boolean isInLambda(TreePath place) {
    for (Tree outer : place) {
      if (outer instanceof LambdaExpressionTree) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNew(Element variable, MethodTree method) {
    for (Tree part : Expressions.partsOf(method)) {
      if (part instanceof VariableTree local && variable.equals(Symbols.of(local))) {
        return local.getInitializer() instanceof NewClassTree;
      }
    }
    return variable.getKind() == ElementKind.CONSTRUCTOR;
  }

  boolean isTestedForNull() {
    for (Access access : all) {
      if (access.path().getParentPath().getLeaf() instanceof BinaryTree test
          && test.getRightOperand().getKind() == Tree.Kind.NULL_LITERAL) {
        return true;
      }
    }
    return false;
  }

  /** The reads that no write in their own method comes before. */
  List<Access> readsOfOldValues() {
    List<Access> reads = new ArrayList<>();
    for (Access access : all) {
      boolean isUsedStep =
          access.kind() == Kind.STEP
              && access.path().getParentPath().getParentPath().getLeaf() instanceof ExpressionTree;
      boolean isUsedAddition =
          access.kind() == Kind.ACCUMULATE
              && Symbols.typeOf(access.change()) instanceof PrimitiveType answer
              && answer.getKind() == TypeKind.BOOLEAN
              && !(access.path().getParentPath().getParentPath().getParentPath().getLeaf()
                  instanceof ExpressionStatementTree);
      if ((access.kind() == Kind.READ || isUsedStep || isUsedAddition) && !followsAWrite(access)) {
        reads.add(access);
      }
    }
    return reads;
  }

  private boolean followsAWrite(Access read) {
    List<StatementTree> earlier = read.earlierStatements();
    for (Access write : all) {
      if (write.kind() == Kind.ASSIGN || write.kind() == Kind.OVERWRITE) {
        for (Tree outer : write.path()) {
          if (outer instanceof StatementTree statement) {
            if (earlier.contains(statement)) {
              return true;
            }
            break;
          }
        }
      }
    }
    return false;
  }

  /** Whether a method writes the field. */
  boolean isWrittenIn(@Nullable MethodTree method) {
    for (Access access : all) {
      if (access.kind() != Kind.READ && Objects.equals(access.method(), method)) {
        return true;
      }
    }
    return false;
  }
}
