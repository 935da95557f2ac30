package dev.tenure.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Orders a system after others of its phase. Those that were not added are ignored. */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface RunsAfter {
  /** {@return the systems, subclasses included, that run first} */
  Class<? extends GameSystem>[] value();
}
