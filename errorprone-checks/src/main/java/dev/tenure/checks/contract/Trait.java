package dev.tenure.checks.contract;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A property of a type, or of one object. Subtypes have the traits of their supertypes. */
public enum Trait {
  /** Hands out loans. Without {@link #RECURRING} it is a scoped lender. */
  LENDER,
  /** Reclaims again and again, so its loans may not be stored. */
  RECURRING,
  /** May be used by one thread only. */
  SINGLE_THREADED,
  /** May be used, and its loans too, only by the thread that made it. */
  CONFINED,
  /** A small lender that only popping a frame can empty. */
  STACK,
  /** A lender whose objects must be popped in the opposite order to that of their pushes. */
  NESTED,
  /** Lends only memory and {@link #LOANABLE} types, where other lenders may lend any object. */
  NARROW,
  /** A type that a {@link #NARROW} lender lends. */
  LOANABLE,
  /** Iterating over it gives loans. */
  LENDS_ELEMENTS,
  /** Each step of a loop over it ends the loans that it has made, the last element among them. */
  REUSES_ELEMENT,
  /** Holds loans, and is as borrowed as what it was made from. */
  VIEW,
  /** A segment, buffer or native struct: its parts are as borrowed as it is. */
  MEMORY,
  /** Holds other objects as elements. */
  CONTAINER,
  /** Runs its callbacks on several threads at once. */
  PARALLEL,
  /** Names a pooled object, and may be null or stale. */
  HANDLE,
  /** Signals failure by being invalid, never by being null. */
  IN_BAND,
  /** Is the invalid value of its type. */
  INVALID,
  /** Belongs to the engine's runtime, never to a static field. */
  SUBSYSTEM,
  /** Has a {@code reset()} that its pool runs when it is freed. */
  RESETTABLE,
  /** Must be closed or disposed of. */
  NEEDS_CLEANUP,
  /** Can neither be nor hold a loan. */
  VALUE,
  /** The primitive {@code boolean}. */
  BOOLEAN,
  /** A {@code float} or a {@code double}. */
  FLOATING,
  /** A primitive integer. A {@code long} is no {@link #VALUE}, since it may be an address. */
  INTEGER;

  @SuppressWarnings("EnumOrdinal") // The bits never leave this process.
  private final int bit = 1 << ordinal();

  /** This trait's place in a set of traits held as an {@code int}. */
  public int bit() {
    return bit;
  }

  /** The spelling in model files. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The trait with this spelling, if any. */
  public static @Nullable Trait named(String word) {
    for (Trait trait : values()) {
      if (trait.word().equals(word)) {
        return trait;
      }
    }
    return null;
  }
}
