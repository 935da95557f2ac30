/**
 * Finds the allocations that given methods repeat each time they run, in the program and in its
 * libraries. It knows nothing of engines, and is not API. {@link
 * dev.tenure.archunit.internal.garbage.GarbageSearch} tells the algorithm.
 *
 * <p>Classes go by their internal names here, such as {@code java/util/List}.
 */
@NullMarked
package dev.tenure.archunit.internal.garbage;

import org.jspecify.annotations.NullMarked;
