package dev.tenure.pool.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a type that Tenure's processor wrote. Linters and coverage tools know it by its simple
 * name. The JDK's annotation would make each user's module read {@code java.compiler}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {
  /** The name of the processor. */
  String value();
}
