package dev.tenure.checks.custody;

import dev.tenure.checks.ir.Site;

/** A place that loses whatever a field held, which is a leak if the field owned something. */
public final class Drop {
  /** How the value is lost. */
  public enum Kind {
    /** Something new that must be released takes its place. */
    REPLACED,
    NULLED,
    /** Elements leave the collection in the field. */
    REMOVED,
    /** A new resource goes to a key or an index of that collection, which may have been taken. */
    DISPLACED
  }

  public final Kind kind;
  public final Slot slot;
  public final Site site;

  /** Whether some caller releases the value first, or knows that there is none. */
  public boolean isCovered;

  /** Whether some caller has itself put a resource there that is still alive. */
  public boolean isEvident;

  /** Whether the method tests for an old value, and so expects that there may be one. */
  public boolean isExpected;

  Drop(Kind kind, Slot slot, Site site) {
    this.kind = kind;
    this.slot = slot;
    this.site = site;
  }
}
