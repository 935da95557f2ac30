package dev.tenure.checks.ir;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.UnionType;
import org.jspecify.annotations.Nullable;

/** Lowers statements. */
final class Statements {
  final Expressions expressions;
  final Switches switches;
  final JumpTargets targets = new JumpTargets();

  private final Emitter out;
  private final Loops loops;

  Statements(Emitter out, TypeInfo owner) {
    this.out = out;
    this.expressions = new Expressions(out, this, owner);
    this.switches = new Switches(out, this);
    this.loops = new Loops(out, this);
  }

  List<Integer> parameters(List<? extends VariableTree> parameters) {
    List<Integer> registers = new ArrayList<>();
    for (VariableTree parameter : parameters) {
      registers.add(declare(parameter));
    }
    return registers;
  }

  int declare(VariableTree variable) {
    return out.declare(Objects.requireNonNull(Symbols.of(variable)));
  }

  void lowerAll(List<? extends StatementTree> statements) {
    for (StatementTree statement : statements) {
      lower(statement);
    }
  }

  void lower(StatementTree tree) {
    switch (tree.getKind()) {
      case EXPRESSION_STATEMENT ->
          expressions.omissions.discard(((ExpressionStatementTree) tree).getExpression());
      case VARIABLE -> variable((VariableTree) tree);
      case BLOCK -> lowerAll(((BlockTree) tree).getStatements());
      case IF -> branch((IfTree) tree);
      case RETURN -> exit(((ReturnTree) tree).getExpression(), false, tree);
      case THROW -> exit(((ThrowTree) tree).getExpression(), true, tree);
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP, ENHANCED_FOR_LOOP -> loops.lower(tree, "");
      case LABELED_STATEMENT -> labelled((LabeledStatementTree) tree);
      case BREAK -> out.jump(targets.forBreak(((BreakTree) tree).getLabel()));
      case CONTINUE -> out.jump(targets.forContinue(((ContinueTree) tree).getLabel()));
      case SWITCH -> switches.statement((SwitchTree) tree);
      case YIELD -> switches.yieldValue(((YieldTree) tree).getValue());
      case TRY -> attempt((TryTree) tree);
      case SYNCHRONIZED -> {
        expressions.lower(((SynchronizedTree) tree).getExpression());
        out.emit(new Op.Lock(out.site(tree)));
        lower(((SynchronizedTree) tree).getBlock());
      }
      case ASSERT -> assertion((AssertTree) tree);
      case CLASS -> expressions.invocations.declare((ClassTree) tree);
      default -> {}
    }
  }

  private int variable(VariableTree tree) {
    int register = declare(tree);
    if (tree.getInitializer() == null) {
      out.emit(new Op.Define(register, Op.Origin.UNKNOWN, null));
    } else {
      out.emit(new Op.Move(register, expressions.lower(tree.getInitializer()), true));
    }
    return register;
  }

  private void branch(IfTree first) {
    int end = out.newLabel();
    int start = Op.NONE;
    StatementTree rest = first;
    // A long else-if chain is a deep tree, so walk it without recursion.
    while (rest instanceof IfTree tree) {
      int otherwise = out.newLabel();
      int condition = expressions.lower(tree.getCondition());
      start = start == Op.NONE ? out.position() : start;
      out.jumpIf(condition, false, otherwise);
      lower(tree.getThenStatement());
      rest = tree.getElseStatement();
      if (rest != null) {
        out.jump(end);
      }
      out.place(otherwise);
    }
    if (rest != null) {
      lower(rest);
    }
    out.place(end);
    out.dropIfIdle(start, end);
  }

  private void exit(@Nullable ExpressionTree value, boolean thrown, Tree tree) {
    out.emit(
        new Op.Exit(value == null ? null : expressions.operand(value), thrown, out.site(tree)));
  }

  private void labelled(LabeledStatementTree tree) {
    int end = out.newLabel();
    String name = tree.getLabel().toString();
    targets.pushBlock(name, end);
    switch (tree.getStatement().getKind()) {
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP, ENHANCED_FOR_LOOP ->
          loops.lower(tree.getStatement(), name);
      default -> lower(tree.getStatement());
    }
    targets.pop();
    out.place(end);
  }

  /** The condition is evaluated but proves nothing, since assertions are usually off. */
  private void assertion(AssertTree tree) {
    int end = out.newLabel();
    int start = out.position();
    out.jumpIf(Body.UNKNOWN, false, end);
    expressions.lower(tree.getCondition());
    out.place(end);
    out.dropIfIdle(start, end);
  }

  private void attempt(TryTree tree) {
    List<Op> outer = out.begin();
    int calls = out.calls;
    resources(tree, 0);
    boolean callsNothing = out.calls == calls && !tree.getCatches().isEmpty();
    List<Op> body = out.end(outer);
    List<Op.Handler> handlers = new ArrayList<>();
    for (CatchTree clause : tree.getCatches()) {
      int register = declare(clause.getParameter());
      handlers.add(new Op.Handler(caughtTypes(clause), register, nested(clause.getBlock())));
    }
    BlockTree cleanup = tree.getFinallyBlock();
    out.emit(
        new Op.Try(body, handlers, cleanup == null ? List.of() : nested(cleanup), callsNothing));
  }

  private List<TypeFacts> caughtTypes(CatchTree clause) {
    TypeMirror type = Objects.requireNonNull(Symbols.of(clause.getParameter())).asType();
    List<TypeFacts> types = new ArrayList<>();
    for (TypeMirror each :
        type instanceof UnionType union ? union.getAlternatives() : List.of(type)) {
      types.add(out.catalog.type(each));
    }
    return types;
  }

  private void resources(TryTree tree, int index) {
    if (index == tree.getResources().size()) {
      lower(tree.getBlock());
      return;
    }
    Tree resource = tree.getResources().get(index);
    TypeInfo type = out.catalog.typeOf(resource);
    int value =
        resource instanceof VariableTree variable
            ? variable(variable)
            : out.copy(type, expressions.lower((ExpressionTree) resource));
    List<Op> outer = out.begin();
    resources(tree, index + 1);
    List<Op> body = out.end(outer);
    outer = out.begin();
    Site end = out.endOf(tree.getBlock());
    expressions.invocations.implicitCall(out.operand(value, resource), type, "close", end);
    List<Op> cleanup = out.end(outer);
    out.emit(new Op.Try(body, List.of(), cleanup, false));
  }

  private List<Op> nested(StatementTree tree) {
    List<Op> outer = out.begin();
    lower(tree);
    return out.end(outer);
  }
}
