/** The swarm game timed frame by frame, beside the same game written with plain objects. */
@NullMarked
package dev.tenure.samples.benchmarks.swarm;

import org.jspecify.annotations.NullMarked;
