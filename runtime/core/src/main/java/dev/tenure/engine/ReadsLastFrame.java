package dev.tenure.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a system means to read what later phases wrote in the frame before. It changes nothing
 * at run time: the architecture rules read it.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ReadsLastFrame {
  /** {@return the pooled types whose old values are read} */
  Class<?>[] value();
}
