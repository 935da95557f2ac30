package dev.tenure.checks.contract;

/**
 * What an effect does. The syntax is its spelling in model files: {@code _} is a path or literal,
 * {@code WORD} a bare word, {@code ?} a path that may be left out with the word before it and is
 * then the result, and {@code ...} any number of paths.
 */
public enum Verb {
  LENDS("lends _ to ?"),
  VIEWS("views _ as ?"),
  RETURNS("returns _"),
  RECLAIMS("reclaims _"),
  CLOSES("closes _"),
  FREES("frees _"),

  PUSHES("pushes _ as ?"),
  POPS("pops _"),
  ENDS("ends _"),
  FINISHES("finishes _"),
  NEEDS_FRAME("needs-frame _"),

  STORES("stores _ in _"),
  ADDS("adds _ to _"),
  /** Copies a struct into another, and with it the pointers that it holds. */
  COPIES("copies _ to _"),
  CLEARS("clears _"),
  EMPTY("empty"),
  CHANGES("changes _"),

  USES("uses _"),
  REUSES("reuses _ after _"),
  READS("reads _"),
  PEEKS("peeks _"),
  ACCEPTS("accepts _"),
  IGNORES("ignores _"),

  FALLIBLE("fallible ?"),
  TRUSTS("trusts _"),
  EQUATES("equates _ and _"),
  PREDICTS("predicts WORD of _ for _ _"),
  FULFILS("fulfils WORD of _ for _ _"),

  /**
   * Its result tells how much of a lender is {@code used} or {@code spare}, or its {@code limit}.
   */
  GAUGES("gauges _ as WORD"),
  RESOLVES("resolves _ in _"),
  RETIRES("retires _ from _"),
  RETIRES_ALL("retires-all _"),
  REVIVES("revives _"),

  CALLS("calls _ as ? with ..."),
  REPEATS("repeats _ as ? with ..."),
  DEFERS("defers _"),
  FORKS("forks _"),
  AWAITS("awaits _"),
  LOCKS("locks"),
  EXITS("exits"),

  MARKS("marks _ as WORD"),
  REQUIRES("requires _ WORD"),
  CAPACITY("capacity _ of _"),
  TAKES("takes _ times _ from _"),

  BORROWS_FROM("borrows-from _"),
  OWNS("owns _"),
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
