/** Fixed-size pools of on-heap objects. */
@NullMarked
package dev.tenure.pool;

import org.jspecify.annotations.NullMarked;
