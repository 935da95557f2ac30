/** The rules that every off-heap allocator applies in the same way. Not API. */
@NullMarked
package dev.tenure.memory.internal;

import org.jspecify.annotations.NullMarked;
