package dev.tenure.checks.contract;

import org.jspecify.annotations.Nullable;

/** What the analyses need to know of an erased type. */
public interface TypeFacts {
  /** The qualified name, with dots before nested classes. */
  String name();

  /** The {@link Trait#bit() bits} of this type's traits. */
  int traits();

  /** The field of this name, declared or inherited. */
  @Nullable FieldFacts field(String name);

  boolean isSubtypeOf(TypeFacts other);

  /** Whether no object can have both this type and the other. */
  boolean excludes(TypeFacts other);

  /** Whether a field is final and is given a new object where it is declared. */
  boolean makesItsOwn(String field);

  boolean has(Trait trait);

  /** Whether it is a primitive number. A {@code long} is none, since it may be an address. */
  default boolean isNumber() {
    return has(Trait.VALUE) && (has(Trait.INTEGER) || has(Trait.FLOATING));
  }

  /** Whether values of this type exist to give access to someone else's memory. */
  default boolean isMemoryOrView() {
    return has(Trait.MEMORY) || has(Trait.VIEW);
  }
}
