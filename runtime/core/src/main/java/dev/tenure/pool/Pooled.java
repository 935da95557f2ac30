package dev.tenure.pool;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a pool and a handle type for a record or a class.
 *
 * <p>For a record {@code Particle} they are {@code ParticlePool}, which keeps the components in
 * dense columns, {@code ParticleHandle} and {@code ParticleRef}. The pool of a class recycles its
 * instances, and has no ref.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Pooled {
  /** The capacity of a pool made with no argument, from 1 to 2<sup>28</sup>. */
  int capacity() default 1024;
}
