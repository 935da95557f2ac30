package dev.tenure.checks.javac;

import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.util.List;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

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

  private static final int CARRYING =
      FOR_LOANS | Trait.CONTAINER.bit() | Trait.LOANABLE.bit() | Trait.INTEGER.bit();

  private final Catalog catalog;
  private final boolean anyObject;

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
  public boolean mayCarry(TypeFacts facts) {
    TypeInfo type = (TypeInfo) facts;
    if (type.carries == null) {
      type.carries =
          !type.has(Trait.VALUE)
              && (anyObject
                  || (type.traits() & CARRYING) != 0
                  || type.equals(catalog.anyType())
                  || type.isFunctionalInterface()
                  || isWrapper(type));
    }
    return type.carries;
  }

  /** The same for a declared type, whose arguments say more of a container. */
  boolean mayCarry(Type type) {
    if (type.isPrimitive()) {
      return type.hasTag(TypeTag.LONG);
    } else if (!anyObject && type instanceof Type.ArrayType array) {
      return !array.elemtype.isPrimitive() && mayCarry(array.elemtype);
    }
    TypeInfo erased = catalog.type(type);
    if (anyObject || !(type instanceof Type.ClassType) || isMadeForLoans(erased)) {
      return mayCarry(erased);
    }
    for (List<Type> rest = type.getTypeArguments(); rest.tail != null; rest = rest.tail) {
      Type argument = rest.head;
      if (argument instanceof Type.TypeVar
          || isMadeForLoans(catalog.type(argument))
          || (erased.has(Trait.CONTAINER)
              && argument instanceof Type.ClassType
              && mayCarry(argument))) {
        return true;
      }
    }
    return !erased.has(Trait.CONTAINER) && mayCarry(erased);
  }

  /** Whether a field of this type may hold a loan that the methods of its class must answer for. */
  boolean mayStay(Type type) {
    if (type.isPrimitive()) {
      return anyObject && type.hasTag(TypeTag.LONG);
    } else if (type instanceof Type.ArrayType array) {
      return anyObject || mayStay(array.elemtype);
    }
    TypeInfo erased = catalog.type(type);
    if (anyObject || isMadeForLoans(erased)) {
      return !erased.has(Trait.VALUE);
    }
    for (List<Type> rest = type.getTypeArguments(); rest.tail != null; rest = rest.tail) {
      if (rest.head instanceof Type.ClassType && mayStay(rest.head)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a container's declared elements cannot carry a loan. */
  boolean isBarren(TypeMirror type) {
    return !anyObject && catalog.type(type).has(Trait.CONTAINER) && !mayCarry((Type) type);
  }

  private boolean isWrapper(TypeInfo type) {
    TypeElement element = type.element();
    // Only models speak of the JDK's classes, and to look inside one would load many more.
    if (element != null && !type.name().startsWith("java.")) {
      for (TypeMirror field : Symbols.instanceFieldTypesOf(element)) {
        if (mayStay((Type) field)) {
          return true;
        }
      }
    }
    return false;
  }
}
