package dev.tenure.checks.declarations;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** What an expression names, gives or stores, as far as its own text shows. */
final class Syntax {
  private Syntax() {}

  /** An expression without its parentheses and casts. */
  static ExpressionTree bare(ExpressionTree tree) {
    if (tree instanceof ParenthesizedTree parentheses) {
      return bare(parentheses.getExpression());
    }
    return tree instanceof TypeCastTree cast ? bare(cast.getExpression()) : tree;
  }

  /** The expressions of which one is the value: both arms of a conditional. */
  static List<ExpressionTree> valuesOf(ExpressionTree tree) {
    List<ExpressionTree> values = new ArrayList<>(2);
    ExpressionTree rest = bare(tree);
    while (rest instanceof ConditionalExpressionTree choice) {
      values.addAll(valuesOf(choice.getTrueExpression()));
      rest = bare(choice.getFalseExpression());
    }
    values.add(rest);
    return values;
  }

  /** The variable that an expression names, or of which it is an array element. */
  static @Nullable VariableElement variableOf(@Nullable ExpressionTree tree) {
    ExpressionTree named = tree == null ? null : bare(tree);
    if (named instanceof ArrayAccessTree element) {
      return variableOf(element.getExpression());
    }
    return named != null && Symbols.of(named) instanceof VariableElement variable ? variable : null;
  }

  static @Nullable ExpressionTree receiverOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select
        ? select.getExpression()
        : null;
  }

  /** The expression before the last dot or bracket, inside any parentheses or cast. */
  static @Nullable ExpressionTree qualifierOf(ExpressionTree tree) {
    ExpressionTree bare = bare(tree);
    if (bare instanceof MethodInvocationTree call) {
      return receiverOf(call);
    } else if (bare instanceof ArrayAccessTree element) {
      return element.getExpression();
    }
    return bare instanceof MemberSelectTree select ? select.getExpression() : null;
  }

  /** The variable that an assignment, an increment or a decrement changes. */
  static @Nullable ExpressionTree assignedBy(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return assignment.getVariable();
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      return assignment.getVariable();
    }
    return switch (tree.getKind()) {
      case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
          ((UnaryTree) tree).getExpression();
      default -> null;
    };
  }

  /** The arguments that a call is declared to keep in its receiver or in its result. */
  static List<ExpressionTree> keptBy(MethodInvocationTree call, Catalog catalog) {
    List<ExpressionTree> kept = new ArrayList<>(0);
    if (call.getArguments().isEmpty() || !(Symbols.of(call) instanceof ExecutableElement method)) {
      return kept;
    }
    ExpressionTree receiver = receiverOf(call);
    TypeInfo type = receiver == null ? catalog.ownerOf(method) : catalog.typeOf(receiver);
    List<? extends ExpressionTree> arguments = call.getArguments();
    for (Effect effect : catalog.method(method, type).declared().contract().effects()) {
      if (effect.verb() == Verb.ADDS || effect.verb() == Verb.STORES) {
        Term value = effect.operand(0);
        switch (value.root()) {
          case ARGS -> kept.addAll(arguments);
          case LAST -> kept.add(arguments.get(arguments.size() - 1));
          case ARGUMENT -> {
            if (value.number() < arguments.size()) {
              kept.add(arguments.get(value.number()));
            }
          }
          default -> {}
        }
      }
    }
    return kept;
  }

  /** Whether a contract gives its result, or its field's value, a trait. */
  static boolean marksResult(Contract contract, Trait trait) {
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.MARKS
          && effect.operand(0).equals(Term.RESULT)
          && effect.operand(1).name().equals(trait.word())) {
        return true;
      }
    }
    return false;
  }

  /** A class's name without its package. */
  static String nameOf(TypeInfo type) {
    if (type.element() != null && type.element().getNestingKind() == NestingKind.ANONYMOUS) {
      return "anonymous " + nameOf(type.lineage().get(1));
    }
    return type.name().substring(type.name().lastIndexOf('.') + 1);
  }
}
