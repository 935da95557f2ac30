package dev.tenure.checks.javac;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Reads the capacity of a lender off the initialiser of the field that holds it. */
final class FieldCapacities {
  private FieldCapacities() {}

  /** Private fields only: they read the same whichever files are compiled together. */
  static Contract of(Catalog catalog, VariableElement field) {
    if (!catalog.type(field.asType()).has(Trait.LENDER)
        || !field.getModifiers().containsAll(Set.of(Modifier.PRIVATE, Modifier.FINAL))
        || !(catalog.trees().getTree(field) instanceof VariableTree declaration)
        || declaration.getInitializer() == null
        || !(Symbols.of(declaration.getInitializer()) instanceof ExecutableElement factory)) {
      return Contract.NOTHING;
    }
    List<? extends ExpressionTree> arguments =
        declaration.getInitializer() instanceof NewClassTree creation
            ? creation.getArguments()
            : declaration.getInitializer() instanceof MethodInvocationTree call
                ? call.getArguments()
                : List.of();
    for (Effect effect : catalog.method(factory).declared().contract().effects()) {
      if (effect.verb() == Verb.CAPACITY && effect.operand(1).depth() == 0) {
        Term size = effect.operand(0);
        if (size.root() == Term.Root.ARGUMENT
            && size.number() < arguments.size()
            && Symbols.constantOf(arguments.get(size.number())) instanceof Number number
            && number.longValue() == number.intValue()) {
          size = Term.of(Term.Root.NUMBER, number.intValue());
        }
        return new Contract(List.of(Effect.of(Verb.CAPACITY, size, Term.RESULT)));
      }
    }
    return Contract.NOTHING;
  }
}
