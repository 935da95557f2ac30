package dev.tenure.lifetime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Accepts the garbage of a method that frame code calls, with that of its lambdas and of all that
 * it calls. The architecture rule {@code noGarbageInFrames()} does not look inside.
 *
 * <pre>{@code
 * @AllowsGarbage("runs once for each level")
 * void loadLevel(int number) { ... }
 * }</pre>
 *
 * @see NoGarbage
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface AllowsGarbage {
  /** {@return why the garbage does no harm; a blank reason is a violation} */
  String value();
}
