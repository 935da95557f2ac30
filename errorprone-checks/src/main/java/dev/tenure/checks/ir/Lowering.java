package dev.tenure.checks.ir;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Lowers a method, a constructor with its class's initialisers, or the static initialisers. */
public final class Lowering {
  private final Emitter out;
  private final Statements statements;
  private final ClassTree owner;

  private Lowering(Catalog catalog, Source source, ClassTree owner, boolean keepsFloats) {
    TypeInfo type = catalog.type((TypeElement) Objects.requireNonNull(Symbols.of(owner)));
    this.out = new Emitter(catalog, source, type, keepsFloats);
    this.statements = new Statements(out, type);
    this.owner = owner;
  }

  /**
   * Lowers a method with a body or, given none, the class's static initialisers.
   *
   * @param keepsFloats whether floating-point arithmetic is lowered for more than its effects
   */
  public static Body lower(
      Catalog catalog,
      Source source,
      ClassTree owner,
      @Nullable MethodTree method,
      boolean keepsFloats) {
    Lowering lowering = new Lowering(catalog, source, owner, keepsFloats);
    Emitter out = lowering.out;
    List<Op> outer = out.begin();
    List<Integer> parameters = List.of();
    if (method == null) {
      lowering.initialisers(true);
    } else {
      parameters = lowering.method(method);
    }
    Routine main = new Routine(parameters, List.of(), out.end(outer));
    return new Body(
        main, out.lambdas, out.types, out.names, out.site(method == null ? owner : method));
  }

  private List<Integer> method(MethodTree tree) {
    ExecutableElement method = (ExecutableElement) Objects.requireNonNull(Symbols.of(tree));
    List<Integer> parameters = statements.parameters(tree.getParameters());
    if (tree.getModifiers().getFlags().contains(Modifier.SYNCHRONIZED)) {
      out.emit(new Op.Lock(out.site(tree)));
    }
    boolean constructor = method.getKind() == ElementKind.CONSTRUCTOR;
    for (StatementTree statement : tree.getBody().getStatements()) {
      statements.lower(statement);
      if (constructor && callsSuper(statement, method)) {
        initialisers(false);
      }
    }
    if (constructor && Symbols.assignsFieldsImplicitly(method)) {
      for (int parameter : parameters) {
        out.hold(Body.THIS, out.names.get(parameter), parameter, tree);
      }
    }
    return parameters;
  }

  private static boolean callsSuper(StatementTree statement, ExecutableElement constructor) {
    return statement instanceof ExpressionStatementTree expression
        && expression.getExpression() instanceof MethodInvocationTree call
        && Symbols.of(call) instanceof ExecutableElement called
        && called.getKind() == ElementKind.CONSTRUCTOR
        && !Objects.equals(called.getEnclosingElement(), constructor.getEnclosingElement());
  }

  private void initialisers(boolean statics) {
    Places places = statements.expressions.places;
    for (Tree member : owner.getMembers()) {
      if (member instanceof BlockTree block && block.isStatic() == statics) {
        statements.lower(block);
      } else if (member instanceof VariableTree variable
          && variable.getInitializer() != null
          && Symbols.of(variable) instanceof VariableElement field
          && Symbols.isStatic(field) == statics) {
        Operand value = statements.expressions.operand(variable.getInitializer());
        places.write(places.field(field, null, variable), value, variable);
      }
    }
  }
}
