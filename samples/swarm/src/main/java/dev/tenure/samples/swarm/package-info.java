/** Swarm, a small game built on Tenure: this package wires it together and runs it. */
@NullMarked
package dev.tenure.samples.swarm;

import org.jspecify.annotations.NullMarked;
