/** A game module. The host finds it with the service loader, and never names it. */
@NullMarked
package dev.tenure.samples.swarm.reinforcements;

import org.jspecify.annotations.NullMarked;
