/** Generational handles: names for objects that go stale instead of dangling. */
@NullMarked
package dev.tenure.handle;

import org.jspecify.annotations.NullMarked;
