/** Structs, ring records and heap blocks in each library. */
@NullMarked
package dev.tenure.samples.benchmarks.memory;

import org.jspecify.annotations.NullMarked;
