/** The rules of the game, one system for each. */
@NullMarked
package dev.tenure.samples.swarm.systems;

import org.jspecify.annotations.NullMarked;
