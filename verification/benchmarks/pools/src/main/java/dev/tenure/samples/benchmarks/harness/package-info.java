/** The one JMH benchmark, and what it needs to know of the work that it times. */
@NullMarked
package dev.tenure.samples.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
