/** Compares the ownership checks with a counting allocator on generated programs. */
@NullMarked
package dev.tenure.checks.counting;

import org.jspecify.annotations.NullMarked;
