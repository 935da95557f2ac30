package dev.tenure.checks.contract;

import org.jspecify.annotations.Nullable;

/** The analyses' view of the rest of the program. */
public interface Contracts {
  /** What a call does: modelled, annotated, inferred or by default. */
  Contract of(Callee callee);

  /** What a call on {@code this} does, which may run an override. */
  default Contract onThis(Callee callee) {
    return of(callee);
  }

  /** The type with this qualified name, if the compilation has it. */
  @Nullable TypeFacts typeNamed(String name);

  /** The method that a pool runs on a freed object of this type, if any. */
  @Nullable Callee resetOf(TypeFacts type);

  /** The facts of a value whose type is not known. */
  TypeFacts anyType();
}
