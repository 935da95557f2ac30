/** Off-heap memory that is freed piece by piece, from heaps that are stacks of small layers. */
@NullMarked
package dev.tenure.heap;

import org.jspecify.annotations.NullMarked;
