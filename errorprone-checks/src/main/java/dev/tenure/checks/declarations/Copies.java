package dev.tenure.checks.declarations;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Follows an expression back to the generated getter that copied it out of a pool or a struct. */
final class Copies {
  /**
   * A component that a chain of getters names, as {@code ship.body().position()} does.
   *
   * @param owner the generated ref, cursor or view
   * @param getter the name of the one getter that would give the same, or empty for all components
   * @param indices how many indices that getter takes
   */
  record Component(TypeInfo owner, String getter, int indices) {
    String setter() {
      return GeneratedTypes.join("set", getter);
    }
  }

  private final Catalog catalog;
  private final Mutators mutators;

  Copies(Catalog catalog, Mutators mutators) {
    this.catalog = catalog;
    this.mutators = mutators;
  }

  /**
   * The expression that another is a part of, or is still the same object as: {@code m} for {@code
   * m.val[3]}, and for {@code m.identity().scale(2)}.
   */
  ExpressionTree wholeOf(ExpressionTree tree) {
    ExpressionTree bare = Syntax.bare(tree);
    if (bare instanceof ArrayAccessTree element) {
      return wholeOf(element.getExpression());
    } else if (bare instanceof MemberSelectTree select
        && Symbols.of(select) instanceof VariableElement field
        && !Symbols.isStatic(field)) {
      return wholeOf(select.getExpression());
    } else if (bare instanceof MethodInvocationTree call && isLinkOfChain(call)) {
      return wholeOf(((MemberSelectTree) call.getMethodSelect()).getExpression());
    }
    return bare;
  }

  /** The component that an expression gives a changeable copy of, if it does. */
  @Nullable Component copiedBy(ExpressionTree tree) {
    Component named = componentOf(tree);
    return named != null && GeneratedTypes.copies(named.owner(), named.getter(), named.indices())
        ? named
        : null;
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isLinkOfChain(MethodInvocationTree call) {
    ExpressionTree receiver = Syntax.receiverOf(call);
    return receiver != null
        && Symbols.of(call) instanceof ExecutableElement method
        && mutators.returnsOwnType(method, catalog.typeOf(receiver))
        && mutators.changedBy(call) == receiver;
  }

  private @Nullable Component componentOf(ExpressionTree tree) {
    if (!(Syntax.bare(tree) instanceof MethodInvocationTree call
        && Symbols.of(call) instanceof ExecutableElement method
        && GeneratedTypes.takesOnlyIndices(method))) {
      return null;
    }
    ExpressionTree receiver = Syntax.receiverOf(call);
    if (receiver == null) {
      return null;
    }
    TypeInfo owner = catalog.ownerOf(method);
    String name = method.getSimpleName().toString();
    if (GeneratedTypes.isGenerated(owner) && !owner.declared("toRecord").isEmpty()) {
      return new Component(owner, name.equals("toRecord") ? "" : name, call.getArguments().size());
    }
    Component outer = call.getArguments().isEmpty() ? componentOf(receiver) : null;
    return outer == null || !catalog.typeOf(receiver).isSubtypeOf("java.lang.Record")
        ? null
        : new Component(outer.owner(), GeneratedTypes.join(outer.getter(), name), outer.indices());
  }
}
