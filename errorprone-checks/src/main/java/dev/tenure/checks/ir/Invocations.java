package dev.tenure.checks.ir;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Lowers calls, object creation, lambdas and method references. */
final class Invocations {
  private final Emitter out;
  private final Expressions expressions;
  private final Statements statements;
  private final Map<Element, ClassTree> localClasses = new HashMap<>();

  Invocations(Emitter out, Expressions expressions, Statements statements) {
    this.out = out;
    this.expressions = expressions;
    this.statements = statements;
  }

  void declare(ClassTree localClass) {
    Element type = Symbols.of(localClass);
    if (type != null) {
      localClasses.put(type, localClass);
    }
  }

  int call(MethodInvocationTree tree, TypeInfo type) {
    if (!(Symbols.of(tree) instanceof ExecutableElement method)) {
      return unresolvedCall(tree, type);
    }
    ExpressionTree qualifier =
        tree.getMethodSelect() instanceof MemberSelectTree select ? select.getExpression() : null;
    Operand receiver = null;
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      receiver = out.operand(Body.THIS, tree);
    } else if (!Symbols.isStatic(method)) {
      receiver =
          qualifier != null
              ? expressions.qualifier(qualifier)
              : out.operand(
                  expressions.places.instanceOf(out.catalog.ownerOf(method), false, tree), tree);
    }
    MethodInfo callee = Callees.of(out.catalog, method, qualifier);
    List<Operand> arguments = arguments(tree, callee, tree.getArguments());
    int result = out.temporary(type);
    out.emit(new Op.Call(result, callee, receiver, arguments, out.site(tree)));
    return result;
  }

  private int unresolvedCall(MethodInvocationTree tree, TypeInfo type) {
    List<Operand> receiver = new ArrayList<>();
    String name = "";
    if (tree.getMethodSelect() instanceof MemberSelectTree select) {
      name = select.getIdentifier().toString();
      if (isValue(select.getExpression())) {
        receiver.add(expressions.qualifier(select.getExpression()));
      }
    } else if (tree.getMethodSelect() instanceof IdentifierTree simple) {
      name = simple.getName().toString();
      receiver.add(out.operand(Body.THIS, tree));
    }
    return unresolved(tree, type, name, receiver, tree.getArguments());
  }

  private int unresolved(
      Tree tree,
      TypeInfo type,
      String name,
      List<Operand> operands,
      List<? extends ExpressionTree> arguments) {
    for (ExpressionTree argument : arguments) {
      operands.add(expressions.operand(argument));
    }
    int result = out.temporary(type);
    out.emit(new Op.Unresolved(result, name, operands, out.site(tree)));
    return result;
  }

  /** Calls a method with no parameters that the source does not name, such as {@code close}. */
  int implicitCall(Operand receiver, TypeInfo type, String name, Site site) {
    MethodInfo callee = out.catalog.methodNamed(type, name);
    if (callee == null) {
      return receiver.register();
    }
    int result = out.temporary(callee.result());
    out.emit(new Op.Call(result, callee, receiver, List.of(), site));
    return result;
  }

  private List<Operand> arguments(Tree call, Callee callee, List<? extends ExpressionTree> trees) {
    int fixed = Symbols.spreadsArguments(call) ? callee.parameters().size() - 1 : trees.size();
    List<Operand> arguments = new ArrayList<>(trees.size());
    // A VarHandle's methods take any number of arguments, whatever they declare.
    boolean declared = fixed <= callee.parameters().size();
    for (ExpressionTree tree : trees) {
      if (arguments.size() >= fixed) {
        break;
      } else if (declared && out.skips(callee.parameters().get(arguments.size()))) {
        expressions.omissions.discard(tree);
        arguments.add(out.operand(Body.UNKNOWN, tree));
      } else {
        arguments.add(expressions.operand(tree));
      }
    }
    if (Symbols.spreadsArguments(call) && fixed >= 0) {
      List<? extends ExpressionTree> loose = trees.subList(arguments.size(), trees.size());
      int array = expressions.array(loose, callee.parameters().get(fixed), call);
      arguments.add(out.operand(array, loose.size() == 1 ? loose.get(0) : call));
    }
    return arguments;
  }

  int creation(NewClassTree tree, TypeInfo type) {
    if (!(Symbols.of(tree) instanceof ExecutableElement constructor)) {
      return unresolved(tree, type, "new", new ArrayList<>(), tree.getArguments());
    }
    MethodInfo callee = out.catalog.method(constructor);
    int outer =
        tree.getEnclosingExpression() == null
            ? Op.NONE
            : expressions.lower(tree.getEnclosingExpression());
    List<Operand> arguments = arguments(tree, callee, tree.getArguments());
    int object = out.define(callee.owner(), Op.Origin.NEW);
    TypeElement created = Objects.requireNonNull(callee.owner().element());
    TypeInfo around = expressions.places.around(callee.owner());
    if (around != null && Symbols.hasOuterInstance(created)) {
      outer = outer != Op.NONE ? outer : expressions.places.instanceOf(around, false, tree);
      out.hold(object, FieldFacts.OUTER, outer, tree);
    }
    if (tree.getClassBody() != null) {
      declare(tree.getClassBody());
    }
    ClassTree body = localClasses.get(created);
    Set<VariableElement> passing = body == null ? Set.of() : capture(object, body, tree);
    out.emit(new Op.Call(Op.NONE, callee, out.operand(object, tree), arguments, out.site(tree)));
    for (VariableElement variable : passing) {
      out.hold(
          object,
          FieldFacts.CAPTURED + variable.getSimpleName(),
          out.define(out.catalog.anyType(), Op.Origin.NULL),
          tree);
    }
    ExecutableElement callback = body == null ? null : Callees.soleOverride(out.catalog, created);
    if (callback != null) {
      out.emit(new Op.Bind(object, null, out.catalog.method(callback), object, out.site(tree)));
    }
    return object;
  }

  /**
   * Gives a local or anonymous object the variables that its class reads, as javac does.
   *
   * @return those that only its initialisers read, and so nothing once it is made
   */
  private Set<VariableElement> capture(int object, ClassTree body, Tree creation) {
    Set<VariableElement> read = new LinkedHashSet<>();
    Set<Element> own = new HashSet<>();
    Set<Element> readLater = new HashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      private boolean later;

      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        boolean outer = later;
        later |= tree instanceof MethodTree || tree instanceof LambdaExpressionTree;
        super.scan(tree, null);
        later = outer;
        return null;
      }

      @Override
      public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        if (Symbols.of(variable) instanceof VariableElement declared) {
          own.add(declared);
        }
        return super.visitVariable(variable, null);
      }

      @Override
      public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        if (Symbols.of(name) instanceof VariableElement variable && !variable.getKind().isField()) {
          read.add(variable);
          if (later) {
            readLater.add(variable);
          }
        }
        return null;
      }
    }.scan(body, null);
    read.removeAll(own);
    for (VariableElement variable : read) {
      // The class around this one may itself have captured it.
      int value = expressions.places.valueOf(variable, creation);
      out.hold(object, FieldFacts.CAPTURED + variable.getSimpleName(), value, creation);
    }
    read.removeAll(readLater);
    return read;
  }

  private void holdAll(int object, Collection<Integer> variables, Tree tree) {
    for (int register : variables) {
      out.hold(object, FieldFacts.CAPTURED + out.names.get(register), register, tree);
    }
  }

  int lambda(LambdaExpressionTree tree, TypeInfo type) {
    List<Op> outer = out.beginLambda();
    List<Integer> parameters = statements.parameters(tree.getParameters());
    if (tree.getBody() instanceof ExpressionTree expression) {
      Operand value = expressions.operand(expression);
      out.emit(
          new Op.Exit(Callees.givesValue(out.catalog, type) ? value : null, false, value.site()));
    } else {
      statements.lower((StatementTree) tree.getBody());
    }
    Routine lambda = out.endLambda(outer, parameters);
    int closure = out.define(type, Op.Origin.NEW);
    holdAll(closure, lambda.captures(), tree);
    out.emit(new Op.Bind(closure, lambda, null, Op.NONE, out.site(tree)));
    return closure;
  }

  int reference(MemberReferenceTree tree, TypeInfo type) {
    ExpressionTree qualifier = tree.getQualifierExpression();
    int closure = out.define(type, Op.Origin.NEW);
    if (Symbols.of(tree) instanceof ExecutableElement method) {
      int receiver = Op.NONE;
      if (method.getKind() == ElementKind.METHOD && isValue(qualifier)) {
        receiver = expressions.qualifier(qualifier).register();
        out.hold(closure, FieldFacts.CAPTURED + "receiver", receiver, tree);
      }
      MethodInfo callee = Callees.of(out.catalog, method, qualifier);
      out.emit(new Op.Bind(closure, null, callee, receiver, out.site(tree)));
    }
    return closure;
  }

  private static boolean isValue(ExpressionTree qualifier) {
    return switch (qualifier.getKind()) {
      case IDENTIFIER, MEMBER_SELECT -> Symbols.of(qualifier) instanceof VariableElement;
      case PARAMETERIZED_TYPE, ARRAY_TYPE, ANNOTATED_TYPE -> false;
      default -> true;
    };
  }
}
