package dev.tenure.lifetime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Permits a field to hold loans, as a renderer's draw list does.
 *
 * <p>Reading the field after its lender has reclaimed them, before it is cleared or reassigned, is
 * a use after reclaim.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface BorrowedFrom {
  /** The name of the sibling field that holds the lender, or empty for any lender. */
  String value() default "";
}
