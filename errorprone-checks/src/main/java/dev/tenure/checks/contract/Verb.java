package dev.tenure.checks.contract;

/**
 * What an effect does. The syntax is its spelling in model files: {@code _} is a path or literal,
 * {@code WORD} a bare word, {@code ?} a path that may be left out with the word before it and is
 * then the result, and {@code ...} any number of paths.
 */
public enum Verb {
  /** Makes the second a loan of the first. */
  LENDS("lends _ to ?"),
  /** Makes the second share the memory of the first. */
  VIEWS("views _ as ?"),
  /**
   * Returns its operand. Of several, the first whose conditions hold counts; with none, the result
   * is a new object.
   */
  RETURNS("returns _"),
  /** Ends all loans of a lender. */
  RECLAIMS("reclaims _"),
  /** Ends all loans of a lender, for good. */
  CLOSES("closes _"),
  /** Ends the loan of one object, or with {@code []} of each element. */
  FREES("frees _"),
  /** Frees an object if it is known to be a loan, and leaves any other alone. */
  RECYCLES("recycles _"),
  /** Runs the {@code reset()} of an object whose type is {@link Trait#RESETTABLE}. */
  RESETS("resets _"),

  /**
   * Opens a frame on a lender, named by the second. An integer result is a saved position: {@code
   * ends} may go back to it many times, and {@code pops} passes over it.
   */
  PUSHES("pushes _ as ?"),
  /** Ends a lender's newest frame, and the loans made in it. */
  POPS("pops _"),
  /** Ends the frame that its operand object names. */
  ENDS("ends _"),
  /** Leaves a lender between frames, until the next {@code pushes}. */
  FINISHES("finishes _"),
  /** Is wrong while the lender is between frames. */
  NEEDS_FRAME("needs-frame _"),

  /** Puts the first in a field or an element, over what was there. */
  STORES("stores _ in _"),
  /** Puts the first in a container. */
  ADDS("adds _ to _"),
  /** Copies a struct into another, and with it the pointers that it holds. */
  COPIES("copies _ to _"),
  /**
   * May remove any element of a container or pointer of a struct, so the checks forget them all.
   */
  CLEARS("clears _"),
  /**
   * Shows that {@code this} has no element, as in {@code method size(): empty if result is not
   * positive}. It can stand on a field too.
   */
  EMPTY("empty"),
  /** May change what the object's getters return, and may itself give a new answer each time. */
  CHANGES("changes _"),

  /** Needs its operand to be alive and tested. */
  USES("uses _"),
  /** Uses the first after it has reclaimed the second. */
  REUSES("reuses _ after _"),
  /** Needs its operand and all that it holds to be alive. */
  READS("reads _"),
  /** Takes its operand even if it is dead. */
  PEEKS("peeks _"),
  /** Takes its operand even if it is a failure. */
  ACCEPTS("accepts _"),
  /** Takes its operand whether it is dead or a failure. */
  IGNORES("ignores _"),

  /** May fail, so that its operand must be tested. */
  FALLIBLE("fallible ?"),
  /** Counts as the test of a fallible result. */
  TRUSTS("trusts _"),
  /** Returns whether the two are equal. */
  EQUATES("equates _ and _"),
  /** Returns whether the {@code fulfils} with the same operands will succeed. */
  PREDICTS("predicts WORD of _ for _ _"),
  /** Does not fail where that prediction was true. */
  FULFILS("fulfils WORD of _ for _ _"),

  /**
   * Its result tells how much of a lender is {@code used} or {@code spare}, or its {@code limit}.
   */
  GAUGES("gauges _ as WORD"),
  /** Needs a handle to be live in a pool. */
  RESOLVES("resolves _ in _"),
  /** Makes a handle stale. */
  RETIRES("retires _ from _"),
  /** Makes all of a pool's handles stale. */
  RETIRES_ALL("retires-all _"),
  /** May make a pool's stale handles live again. */
  REVIVES("revives _"),

  /** Runs a function once, with these arguments; the second is its value. */
  CALLS("calls _ as ? with ..."),
  /** Runs a function any number of times before it returns. */
  REPEATS("repeats _ as ? with ..."),
  /** Runs a function later, on another thread. */
  DEFERS("defers _"),
  /** Runs functions on other threads, and waits for them. */
  FORKS("forks _"),
  /** Waits for the task that its operand stands for, or else for all tasks. */
  AWAITS("awaits _"),
  /** Keeps the tasks that follow from running at the same time. */
  LOCKS("locks"),
  /** Does not return. */
  EXITS("exits"),

  /** Gives one object a trait. */
  MARKS("marks _ as WORD"),
  /**
   * Throws unless an integer is {@code power-of-two}, {@code non-negative}, {@code positive} or
   * {@code index-width} (2 or 4).
   */
  REQUIRES("requires _ WORD"),
  /** Gives a lender its capacity. */
  CAPACITY("capacity _ of _"),
  /**
   * Uses up so much of that capacity. On a {@code stack}, a text counts as its length, and {@code
   * $1} as a number that the program's data decide.
   */
  TAKES("takes _ times _ from _"),

  /** On a field: it may hold loans of this lender, as with the annotation BorrowedFrom. */
  BORROWS_FROM("borrows-from _"),
  /**
   * On a field: the class creates or closes a value of this type there, so it needs the clean-up
   * that the type needs.
   */
  OWNS("owns _"),
  /** Needs the type argument at this index to need no clean-up. */
  TRIVIAL("trivial _"),

  /** Makes something that must be released, by a call of the named family. */
  ACQUIRES("acquires _ as WORD"),
  /** Releases something that the named family acquired. */
  RELEASES("releases _ as WORD"),
  /** May take over the release of something, so that the caller need not see to it. */
  ADOPTS("adopts _"),
  /** Keeps something where others can find it, but never releases it. */
  SHARES("shares _"),
  /** Is called once in the life of the process. */
  RUNS_ONCE("runs-once");

  @SuppressWarnings("EnumOrdinal") // The bits never leave this process.
  private final long bit = 1L << ordinal();

  private final String syntax;

  Verb(String syntax) {
    this.syntax = syntax;
  }

  /** A set of verbs, as {@link Contract#hasAny} takes it. */
  public static long setOf(Verb... verbs) {
    long set = 0;
    for (Verb verb : verbs) {
      set |= verb.bit;
    }
    return set;
  }

  long bit() {
    return bit;
  }

  /** Whether only the ownership section of a model may use it. */
  public boolean isOfOwnership() {
    return compareTo(ACQUIRES) >= 0 && compareTo(RUNS_ONCE) <= 0;
  }

  public String syntax() {
    return syntax;
  }

  /** The first word of the syntax. */
  public String word() {
    int space = syntax.indexOf(' ');
    return space < 0 ? syntax : syntax.substring(0, space);
  }
}
