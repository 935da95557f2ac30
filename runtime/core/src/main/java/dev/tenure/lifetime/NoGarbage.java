package dev.tenure.lifetime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as frame code: neither it, its overrides nor what they call may make garbage. The
 * architecture rule {@code noGarbageInFrames()} checks it, and the callees need no annotation.
 *
 * <pre>{@code
 * @NoGarbage
 * void mix(float[] samples) { ... }
 * }</pre>
 *
 * @see AllowsGarbage
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface NoGarbage {}
