/** Turns the world into a draw list and transient geometry, for any device. */
@NullMarked
package dev.tenure.samples.swarm.render;

import org.jspecify.annotations.NullMarked;
