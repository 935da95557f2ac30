package dev.tenure.checks.custody;

import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Fix;
import org.jspecify.annotations.Nullable;

/**
 * A breach of ownership, before it is put into words.
 *
 * @param subject the variable or the fields at fault
 * @param detail whatever else the kind's message needs
 * @param origin where the resource was acquired
 * @param end where it was released or lost
 */
public record Breach(
    Kind kind,
    Site at,
    String subject,
    String detail,
    @Nullable Site origin,
    @Nullable Site end,
    @Nullable Fix fix) {

  /** What can be wrong. */
  public enum Kind {
    /** A method drops what it acquired. */
    DROPPED,
    /** A clean-up method leaves a field out. */
    SKIPPED,
    /** A clean-up method releases a field only under a test of something else. */
    SKIPPED_SOMETIMES,
    /** A clean-up method does not call the one that it overrides. */
    SUPER_SKIPPED,
    NO_CLEAN_UP,
    OVERWRITTEN,
    REMOVED,
    USED_AFTER_RELEASE,
    RELEASED_TWICE,
    POSSIBLY_USED_AFTER_RELEASE,
    /** It is released, and stays in a field or a collection whose owner releases it too. */
    RELEASED_WHILE_KEPT,
    /** One element is released and stays in its collection. */
    LEFT_IN_COLLECTION,
    /** Each object releases what all of them share. */
    RELEASES_SHARED,
    WRONG_FAMILY,
    /** The checks failed on a method. */
    NOT_FOLLOWED
  }

  public Breach(
      Kind kind,
      Site at,
      String subject,
      String detail,
      @Nullable Site origin,
      @Nullable Site end) {
    this(kind, at, subject, detail, origin, end, null);
  }
}
