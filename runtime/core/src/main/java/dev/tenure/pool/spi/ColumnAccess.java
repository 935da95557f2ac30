package dev.tenure.pool.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the architecture rules which columns a generated accessor touches. A column is named by the
 * path to its leaf, such as {@code "life"} or {@code "position.x"}. Allocation is not a write.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ColumnAccess {
  /** The pooled record. */
  Class<?> type();

  /** The columns that are read. */
  String[] reads() default {};

  /** The columns that are written. */
  String[] writes() default {};
}
