/** What the game is made of: hives, and the particles that they send at each other. */
@NullMarked
package dev.tenure.samples.swarm.world;

import org.jspecify.annotations.NullMarked;
