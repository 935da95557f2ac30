package dev.tenure.checks.contract;

import java.util.List;

/** A method or constructor as a call site sees it. */
public interface Callee {
  String name();

  TypeFacts owner();

  List<TypeFacts> parameters();

  TypeFacts result();

  /** The exceptions that it declares. */
  List<TypeFacts> thrown();

  boolean isStatic();

  boolean isNative();

  /** Whether a call may run another body in its place. */
  boolean isOverridable();

  boolean isConstructor();

  /** Whether this is the one abstract method of an interface, which a lambda may implement. */
  boolean isFunctional();
}
