package dev.tenure.checks.ir;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.javac.ModernSyntax;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Lowers type patterns and record patterns. */
final class Patterns {
  private final Emitter out;

  private final Expressions expressions;

  Patterns(Emitter out, Expressions expressions) {
    this.out = out;
    this.expressions = expressions;
  }

  int typeTest(int value, TypeFacts type) {
    return out.compute(out.booleanType(), Op.Operator.INSTANCE_OF, value, out.temporary(type));
  }

  /** Binds a pattern's variables, and gives the register that says whether it matched. */
  int match(Operand value, Tree pattern) {
    List<? extends Tree> components = ModernSyntax.componentsOf(pattern);
    if (components != null) {
      return record(value, out.catalog.typeOf(pattern), components);
    }
    if (pattern instanceof BindingPatternTree binding
        && Symbols.of(binding.getVariable()) instanceof VariableElement variable) {
      int end = out.newLabel();
      int matched = typeTest(value.register(), out.catalog.type(variable.asType()));
      out.jumpIf(matched, false, end);
      bind(variable, value);
      out.place(end);
      return matched;
    }
    List<Tree> parts = ModernSyntax.partsOfPreview(pattern);
    return parts.isEmpty() ? out.constant(out.booleanType(), true) : guarded(value, parts);
  }

  private void bind(VariableElement variable, Operand value) {
    // Not a declaration: a binding may outlive the loop whose condition makes it.
    out.emit(new Op.Move(out.declare(variable), value.register(), false));
  }

  /** A pattern, and the condition that follows it if there is one. */
  private int guarded(Operand value, List<Tree> parts) {
    int matched = out.copy(out.booleanType(), match(value, parts.get(0)));
    if (parts.size() > 1) {
      int end = out.newLabel();
      out.jumpIf(matched, false, end);
      out.emit(new Op.Move(matched, expressions.lower((ExpressionTree) parts.get(1)), false));
      out.place(end);
    }
    return matched;
  }

  private int record(Operand value, TypeInfo type, List<? extends Tree> patterns) {
    int end = out.newLabel();
    int matched = out.copy(out.booleanType(), typeTest(value.register(), type));
    TypeElement record = type.element();
    List<? extends RecordComponentElement> components =
        record == null ? List.of() : record.getRecordComponents();
    for (int i = 0; i < Math.min(components.size(), patterns.size()); i++) {
      out.jumpIf(matched, false, end);
      TypeInfo componentType = out.catalog.type(components.get(i).asType());
      FieldFacts field =
          FieldFacts.hidden(components.get(i).getSimpleName().toString(), componentType);
      Operand component = out.operand(out.load(value, field, componentType), patterns.get(i));
      if (patterns.get(i) instanceof BindingPatternTree binding
          && Symbols.of(binding.getVariable()) instanceof VariableElement variable
          && componentType.isSubtypeOf(out.catalog.type(variable.asType()))) {
        // A pattern of the component's own type is no test: it takes null too.
        bind(variable, component);
      } else {
        out.emit(new Op.Move(matched, match(component, patterns.get(i)), false));
      }
    }
    out.place(end);
    return matched;
  }
}
