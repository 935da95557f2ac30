package dev.tenure.checks.ir;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.WhileLoopTree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Lowers the four kinds of loop. */
final class Loops {
  private final Emitter out;
  private final Statements statements;
  private int depth;
  private int deepest;

  Loops(Emitter out, Statements statements) {
    this.out = out;
    this.statements = statements;
  }

  void lower(StatementTree tree, String name) {
    Operand iterated = tree instanceof EnhancedForLoopTree each ? iterated(each) : null;
    if (tree instanceof ForLoopTree loop) {
      statements.lowerAll(loop.getInitializer());
    }
    int end = out.newLabel();
    int next = out.newLabel();
    int firstRegister = out.types.size();
    int deepestOutside = deepest;
    deepest = ++depth;
    statements.targets.pushLoop(name, end, next);

    List<Op> outer = out.begin();
    head(tree, end);
    List<Op> head = out.end(outer);
    outer = out.begin();
    body(tree, iterated, next);
    List<Op> body = out.end(outer);

    statements.targets.pop();
    boolean mayEnd = head.size() == 1 && head.get(0) instanceof Op.Jump;
    if (!mayEnd || !Emitter.isIdle(body, 0, end)) {
      out.emit(
          new Op.Loop(head, body, LoopCounts.of(tree), deepest, firstRegister, out.site(tree)));
      out.place(end);
    }
    depth--;
    deepest = Math.max(deepest, deepestOutside);
  }

  private void head(StatementTree tree, int end) {
    Expressions expressions = statements.expressions;
    if (tree instanceof WhileLoopTree loop) {
      out.jumpIf(expressions.lower(loop.getCondition()), false, end);
    } else if (tree instanceof ForLoopTree loop && loop.getCondition() != null) {
      out.jumpIf(expressions.lower(loop.getCondition()), false, end);
    } else if (tree instanceof EnhancedForLoopTree) {
      out.jumpIf(Body.UNKNOWN, false, end);
    }
  }

  private void body(StatementTree tree, @Nullable Operand iterated, int next) {
    if (tree instanceof WhileLoopTree loop) {
      statements.lower(loop.getStatement());
      out.place(next);
    } else if (tree instanceof DoWhileLoopTree loop) {
      statements.lower(loop.getStatement());
      out.place(next);
      out.jumpIf(
          statements.expressions.lower(loop.getCondition()),
          false,
          statements.targets.forBreak(null));
    } else if (tree instanceof ForLoopTree loop) {
      statements.lower(loop.getStatement());
      out.place(next);
      statements.lowerAll(loop.getUpdate());
    } else if (tree instanceof EnhancedForLoopTree loop && iterated != null) {
      int variable = statements.declare(loop.getVariable());
      int position = out.define(out.catalog.primitive(TypeKind.INT), Op.Origin.ITERATION);
      out.emit(new Op.Load(variable, iterated, null, position));
      statements.lower(loop.getStatement());
      out.place(next);
    }
  }

  /** The solver runs a few iterations only, so the header stands for reading every element. */
  private Operand iterated(EnhancedForLoopTree loop) {
    Operand source = statements.expressions.operand(loop.getExpression());
    Element variable = Objects.requireNonNull(Symbols.of(loop.getVariable()));
    TypeInfo type = out.catalog.type(variable.asType());
    if (!type.has(Trait.VALUE) && !type.has(Trait.INTEGER)) {
      out.emit(new Op.Touch(new Operand(out.element(source, Op.NONE, type), source.site())));
    }
    return source;
  }
}
