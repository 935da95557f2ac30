package dev.tenure.checks.javac;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Which types can carry a loan in this build. Where a lender such as a pool may lend any object,
 * nearly all can; with arenas and stacks alone few can, and most code needs no analysis.
 */
public final class Carriers {
  private static final int FOR_LOANS =
      Trait.LENDER.bit()
          | Trait.VIEW.bit()
          | Trait.MEMORY.bit()
          | Trait.HANDLE.bit()
          | Trait.SUBSYSTEM.bit();

  private final Catalog catalog;
  private final boolean anyObject;
  private final Map<TypeFacts, Boolean> carrying = new HashMap<>();

  Carriers(Catalog catalog) {
    this.catalog = catalog;
    boolean wide = catalog.hasLifetimeAnnotations();
    for (String lender : catalog.models().wideLenders()) {
      wide = wide || (!lender.startsWith("dev.tenure.") && catalog.typeNamed(lender) != null);
    }
    this.anyObject = wide;
  }

  /** Whether a lender in this build may lend an object of any type. */
  public boolean isWide() {
    return anyObject;
  }

  /** Whether a type exists to lend or to be borrowed, unlike an object that merely can be. */
  public boolean isMadeForLoans(TypeFacts type) {
    return (type.traits() & FOR_LOANS) != 0;
  }

  /** Whether a value of this erased type can be a loan or hold one. */
  public boolean mayCarry(TypeFacts type) {
    if (type.has(Trait.VALUE)) {
      return false;
    }
    if (anyObject
        || isMadeForLoans(type)
        || type.has(Trait.CONTAINER)
        || type.has(Trait.LOANABLE)
        || type.has(Trait.INTEGER)) {
      return true;
    }
    Boolean known = carrying.get(type);
    if (known == null) {
      known = type.equals(catalog.anyType()) || isWrapperOrCallback(((TypeInfo) type).element());
      carrying.put(type, known);
    }
    return known;
  }

  /** The same for a declared type, whose arguments say more of a container. */
  public boolean mayCarry(TypeMirror type) {
    TypeInfo erased = catalog.type(type);
    if (!anyObject && type instanceof ArrayType array) {
      return !array.getComponentType().getKind().isPrimitive()
          && mayCarry(array.getComponentType());
    }
    if (!anyObject && type instanceof DeclaredType declared && !isMadeForLoans(erased)) {
      for (TypeMirror argument : declared.getTypeArguments()) {
        if (argument.getKind() == TypeKind.TYPEVAR
            || isMadeForLoans(catalog.type(argument))
            || (erased.has(Trait.CONTAINER)
                && argument.getKind() == TypeKind.DECLARED
                && mayCarry(argument))) {
          return true;
        }
      }
      return !erased.has(Trait.CONTAINER) && mayCarry(erased);
    }
    return mayCarry(erased);
  }

  /** Whether a field of this type may hold a loan that the methods of its class must answer for. */
  public boolean mayStay(TypeMirror type) {
    if (anyObject || isMadeForLoans(catalog.type(type))) {
      return !catalog.type(type).has(Trait.VALUE);
    }
    if (type instanceof ArrayType array) {
      return mayStay(array.getComponentType());
    }
    for (TypeMirror argument :
        type instanceof DeclaredType declared
            ? declared.getTypeArguments()
            : List.<TypeMirror>of()) {
      if (argument.getKind() == TypeKind.DECLARED && mayStay(argument)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a container's declared elements cannot carry a loan. */
  boolean isBarren(TypeMirror type) {
    return !anyObject && catalog.type(type).has(Trait.CONTAINER) && !mayCarry(type);
  }

  private boolean isWrapperOrCallback(@Nullable TypeElement type) {
    if (type == null) {
      return false;
    }
    if (type.getKind() == ElementKind.INTERFACE) {
      return catalog.elements().isFunctionalInterface(type);
    }
    for (Element member : Symbols.membersOf(type)) {
      if (member.getKind() == ElementKind.FIELD
          && !Symbols.isStatic(member)
          && mayStay(member.asType())) {
        return true;
      }
    }
    return false;
  }
}
