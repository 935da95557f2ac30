/** Off-heap memory that is taken back in order: a frame at a time, or first in, first out. */
@NullMarked
package dev.tenure.memory;

import org.jspecify.annotations.NullMarked;
