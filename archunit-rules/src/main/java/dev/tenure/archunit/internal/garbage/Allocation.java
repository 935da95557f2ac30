package dev.tenure.archunit.internal.garbage;

/**
 * What an instruction allocates.
 *
 * @param what for a message, such as "a new game.Vec"
 * @param type the internal name of the object's type, as far as it is known
 */
public record Allocation(Cause cause, String what, String type) {
  /** The language feature behind an allocation, which decides the remedy. */
  public enum Cause {
    OBJECT,
    ARRAY,
    VARARGS,
    BOXING,
    STRING,
    LAMBDA,
    ITERATOR,
    ENUM_VALUES,
    /** A node of a linked or hashed collection. */
    NODE,
    /** Something inside a method that is not followed. */
    CALL,
    /** A ref, handle or view, which a desktop JIT removes. */
    VIEW
  }
}
