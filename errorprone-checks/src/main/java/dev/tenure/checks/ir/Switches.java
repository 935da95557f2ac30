package dev.tenure.checks.ir;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.javac.ModernSyntax;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Lowers switch statements and expressions: first every test, then the bodies in order. */
final class Switches {
  private final Emitter out;
  private final Statements statements;
  private final Deque<Result> results = new ArrayDeque<>();

  private record Result(int register, int end) {}

  Switches(Emitter out, Statements statements) {
    this.out = out;
    this.statements = statements;
  }

  void statement(SwitchTree tree) {
    int end = out.newLabel();
    statements.targets.pushSwitch(end);
    cases(tree.getExpression(), tree.getCases(), end, false);
    statements.targets.pop();
  }

  int expression(SwitchExpressionTree tree, TypeInfo type) {
    Result result = new Result(out.define(type, Op.Origin.UNKNOWN), out.newLabel());
    results.push(result);
    cases(tree.getExpression(), tree.getCases(), result.end(), true);
    results.pop();
    return result.register();
  }

  void yieldValue(ExpressionTree value) {
    Result result = results.element();
    out.emit(new Op.Move(result.register(), statements.expressions.lower(value), false));
    out.jump(result.end());
  }

  private void cases(
      ExpressionTree selector, List<? extends CaseTree> cases, int end, boolean yields) {
    Operand value = statements.expressions.operand(selector);
    int start = out.position();
    int[] labels = new int[cases.size()];
    int fallback = Op.NONE;
    boolean exhaustive = yields || coversEnum(selector, cases);
    int index = 0;
    for (CaseTree each : cases) {
      int label = out.newLabel();
      labels[index++] = label;
      test(value, each, label);
      fallback = ModernSyntax.isDefault(each) ? label : fallback;
      exhaustive |= !ModernSyntax.patternsOf(each).isEmpty();
    }
    if (fallback == Op.NONE && exhaustive) {
      out.emit(new Op.Exit(null, true, value.site()));
    } else {
      out.jump(fallback == Op.NONE ? end : fallback);
    }
    index = 0;
    for (CaseTree each : cases) {
      out.place(labels[index++]);
      if (each.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
        statements.lowerAll(each.getStatements());
      } else if (each.getBody() instanceof StatementTree body) {
        statements.lower(body);
        out.jump(end);
      } else if (yields) {
        yieldValue((ExpressionTree) each.getBody());
      } else {
        statements.expressions.lower((ExpressionTree) each.getBody());
        out.jump(end);
      }
    }
    out.place(end);
    out.dropIfIdle(start, end);
  }

  private void test(Operand value, CaseTree tree, int label) {
    for (ExpressionTree constant : tree.getExpressions()) {
      int other = statements.expressions.lower(constant);
      out.jumpIf(
          out.compute(out.booleanType(), Op.Operator.EQUAL, value.register(), other), true, label);
    }
    ExpressionTree guard = ModernSyntax.guardOf(tree);
    for (Tree pattern : ModernSyntax.patternsOf(tree)) {
      int next = out.newLabel();
      out.jumpIf(statements.expressions.patterns.match(value, pattern), false, next);
      if (guard != null) {
        out.jumpIf(statements.expressions.lower(guard), false, next);
      }
      out.jump(label);
      out.place(next);
    }
  }

  /** A switch with a case for each constant has no path around its cases. */
  private boolean coversEnum(ExpressionTree selector, List<? extends CaseTree> cases) {
    TypeElement type = out.catalog.typeOf(selector).element();
    if (type == null || type.getKind() != ElementKind.ENUM) {
      return false;
    }
    Set<Element> missing = new HashSet<>();
    for (Element member : Symbols.membersOf(type)) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        missing.add(member);
      }
    }
    for (CaseTree each : cases) {
      for (ExpressionTree constant : each.getExpressions()) {
        missing.remove(Symbols.of(constant));
      }
    }
    return missing.isEmpty();
  }
}
