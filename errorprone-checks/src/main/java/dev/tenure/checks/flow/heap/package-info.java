/** What fields, arrays and collections hold, and whose memory an object shares. */
@NullMarked
package dev.tenure.checks.flow.heap;

import org.jspecify.annotations.NullMarked;
