package dev.tenure.checks.recycling;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Which methods take part in recycling an object. */
final class Recycling {
  /** The types that many engines have for a reset, each in a package of its own. */
  private static final List<String> RESETTABLE =
      List.of("Poolable", "Resettable", "Recyclable", "Reusable", "PooledComponent");

  private final Catalog catalog;
  private final Function<MethodInfo, Contract> contracts;
  private final HomeMadePools pools;

  Recycling(Catalog catalog, Function<MethodInfo, Contract> contracts, HomeMadePools pools) {
    this.catalog = catalog;
    this.contracts = contracts;
    this.pools = pools;
  }

  /** The method that a pool calls to reset an object of this class, if it has one. */
  static @Nullable ExecutableElement resetOf(TypeInfo type) {
    for (TypeInfo role : type.lineage()) {
      if (RESETTABLE.contains(role.name().substring(role.name().lastIndexOf('.') + 1))) {
        for (Element member : Symbols.membersOf(Objects.requireNonNull(role.element()))) {
          if (isHook(member) && member.getModifiers().contains(Modifier.ABSTRACT)) {
            return nearest(type, member.getSimpleName().toString());
          }
        }
      }
    }
    return null;
  }

  private static @Nullable ExecutableElement nearest(TypeInfo type, String name) {
    ExecutableElement found = null;
    for (TypeInfo each : type.lineage()) {
      for (Element member : each.declared(name)) {
        if (isHook(member) && (found == null || found.getModifiers().contains(Modifier.ABSTRACT))) {
          found = (ExecutableElement) member;
        }
      }
    }
    return found;
  }

  private static boolean isHook(Element member) {
    return member instanceof ExecutableElement method
        && method.getParameters().isEmpty()
        && method.getReturnType().getKind() == TypeKind.VOID;
  }

  /**
   * Whether a call takes an object out of a pool. A method that wraps such a call is found from
   * that call.
   *
   * @param isResettable whether the object's class says that it is pooled
   */
  boolean startsALife(Tree call, boolean isResettable) {
    if (!(Symbols.of(call) instanceof ExecutableElement called)) {
      return false;
    }
    MethodInfo method = catalog.method(called);
    boolean isGeneric = called.getReturnType().getKind() == TypeKind.TYPEVAR;
    if (pools.isTaker(called)) {
      return true;
    } else if (isGeneric
        && isResettable
        && Expressions.startsWithWord(method.name(), List.of("obtain", "create"))) {
      return true;
    }
    Contract contract = contracts.apply(method);
    return (isGeneric || !method.owner().isFromSource())
        && contract.has(Verb.LENDS)
        && !method.owner().has(Trait.LENDS_ELEMENTS);
  }

  /** Whether a method is one of a pool's, which runs for every object that passes through. */
  boolean belongsToAPool(MethodTree tree) {
    return Symbols.of(tree) instanceof ExecutableElement method
        && (pools.isGiver(method)
            || (catalog.ownerOf(method).has(Trait.LENDER)
                && !method.getSimpleName().contentEquals("newObject")));
  }

  /** Whether a method takes an object out of a home-made pool. */
  boolean takes(@Nullable MethodTree tree) {
    return tree != null
        && Symbols.of(tree) instanceof ExecutableElement method
        && pools.isTaker(method);
  }

  /** Whether a method gives an object of this class back to its pool. */
  boolean frees(MethodTree method, TypeInfo type) {
    for (Tree part : Expressions.partsOf(method)) {
      if (part instanceof MethodInvocationTree call
          && Symbols.of(call) instanceof ExecutableElement called
          && contracts.apply(catalog.method(called)).has(Verb.FREES)) {
        boolean fits = type.isSubtypeOf(catalog.ownerOf(called));
        for (ExpressionTree argument : call.getArguments()) {
          TypeInfo given = catalog.typeOf(argument);
          fits |= type.isSubtypeOf(given) || given.has(Trait.CONTAINER);
        }
        if (fits) {
          return true;
        }
      }
    }
    return false;
  }
}
