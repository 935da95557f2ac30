package dev.tenure.pool;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a pool store a matrix, a quaternion or an array by value. Without it the pool keeps a
 * reference, which snapshots share.
 *
 * <pre>{@code
 * @Pooled
 * record Ship(@Inline Matrix4f world, @Inline(4) int[] ammo) {}
 * }</pre>
 *
 * <p>Matrices and quaternions are those of JOML, libGDX and jMonkeyEngine. An array holds
 * primitives, enums, handles or flat types.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.RECORD_COMPONENT)
public @interface Inline {
  /** The number of elements of an array. It may be left out beside a {@code @Length}. */
  int value() default 0;
}
