package dev.tenure.checks.ir;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Lowers reads and writes of variables, fields and array elements. */
final class Places {
  /** The key of a place whose name javac could not resolve. */
  private static final int UNRESOLVED = -2;

  private final Emitter out;
  private final Expressions expressions;
  private final TypeInfo owner;

  /** Something that can be assigned: a register, a field of a base, or an element at a key. */
  record Place(int register, @Nullable Operand base, @Nullable FieldFacts field, int key) {}

  Places(Emitter out, Expressions expressions, TypeInfo owner) {
    this.out = out;
    this.expressions = expressions;
    this.owner = owner;
  }

  Place of(ExpressionTree tree) {
    if (tree instanceof ParenthesizedTree parenthesized) {
      return of(parenthesized.getExpression());
    }
    if (tree instanceof ArrayAccessTree access) {
      Operand array = expressions.operand(access.getExpression());
      return new Place(Op.NONE, array, null, expressions.lower(access.getIndex()));
    }
    if (!(Symbols.of(tree) instanceof VariableElement variable)) {
      return new Place(
          out.define(out.catalog.typeOf(tree), Op.Origin.UNKNOWN), null, null, UNRESOLVED);
    }
    ExpressionTree qualifier =
        tree instanceof MemberSelectTree select ? select.getExpression() : null;
    if (!variable.getKind().isField()) {
      return local(variable, tree);
    }
    if (Symbols.isThis(variable)) {
      boolean outer = qualifier != null && Symbols.of(qualifier) instanceof TypeElement;
      return register(
          outer && qualifier != null
              ? instanceOf(out.catalog.typeOf(qualifier), true, tree)
              : Body.THIS);
    }
    return field(variable, qualifier, tree);
  }

  private static Place register(int register) {
    return new Place(register, null, null, Op.NONE);
  }

  /** The value of a local variable, of this method or of one around its class. */
  int valueOf(VariableElement variable, Tree tree) {
    Place place = local(variable, tree);
    return place.base() == null || place.field() == null
        ? place.register()
        : out.load(place.base(), place.field(), place.field().type());
  }

  private Place local(VariableElement variable, Tree tree) {
    int register = out.variable(variable);
    if (register != Op.NONE) {
      return register(register);
    }
    String name = FieldFacts.CAPTURED + variable.getSimpleName();
    FieldFacts field = FieldFacts.hidden(name, out.catalog.type(variable.asType()));
    return new Place(Op.NONE, out.operand(Body.THIS, tree), field, Op.NONE);
  }

  Place field(VariableElement field, @Nullable ExpressionTree qualifier, Tree tree) {
    TypeInfo declaring = out.catalog.ownerOf(field);
    Operand base;
    if (Symbols.isStatic(field)) {
      base = out.operand(out.define(declaring, Op.Origin.STATICS), tree);
    } else if (qualifier != null) {
      base = expressions.qualifier(qualifier);
    } else {
      base = out.operand(instanceOf(declaring, false, tree), tree);
    }
    return new Place(Op.NONE, base, out.catalog.field(field), Op.NONE);
  }

  /** The innermost enclosing instance that is exactly of a type, or that inherits from it. */
  int instanceOf(TypeInfo wanted, boolean exact, Tree tree) {
    int register = Body.THIS;
    TypeInfo current = owner;
    // Interface.super names this object although the interface encloses nothing.
    boolean subtypes = !exact || !isEnclosing(wanted);
    while (!(subtypes ? current.isSubtypeOf(wanted) : current.equals(wanted))) {
      current = around(current);
      if (current == null) {
        return out.define(wanted, Op.Origin.UNKNOWN);
      }
      register =
          out.load(
              out.operand(register, tree), FieldFacts.hidden(FieldFacts.OUTER, current), current);
    }
    return register;
  }

  private boolean isEnclosing(TypeInfo wanted) {
    for (TypeInfo type = owner; type != null; type = around(type)) {
      if (type.equals(wanted)) {
        return true;
      }
    }
    return false;
  }

  @Nullable TypeInfo around(TypeInfo type) {
    TypeElement inner = type.element();
    TypeElement outer = inner == null ? null : Symbols.classAround(inner);
    return outer == null ? null : out.catalog.type(outer);
  }

  int read(Place place, TypeFacts type) {
    if (place.base() == null) {
      return place.register();
    }
    return place.field() == null
        ? out.element(place.base(), place.key(), type)
        : out.load(place.base(), place.field(), type);
  }

  void write(Place place, Operand value, Tree assignment) {
    if (place.key() == UNRESOLVED) {
      out.emit(new Op.Unresolved(place.register(), "", List.of(value), out.site(assignment)));
    } else if (place.base() == null) {
      out.emit(new Op.Move(place.register(), value.register(), false));
    } else {
      out.emit(
          new Op.Store(
              place.base(), place.field(), place.key(), value, out.site(assignment), false));
    }
  }
}
