package dev.tenure.lifetime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A type that hands out memory or objects, its loans, and later takes them back.
 *
 * <p>Mark the methods that do so with {@link Lends}, {@link Reclaims} and {@link Frees}. Subtypes
 * are lenders too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Lender {
  /** How long the loans of this lender may be kept. */
  Kind value();

  /** How long loans may be kept. */
  enum Kind {
    /**
     * Takes everything back again and again, as at the end of each frame. Loans may not be stored.
     */
    RECURRING,
    /**
     * Takes a loan back when it is freed or the lender is closed. Loans may be stored until then.
     */
    SCOPED
  }
}
