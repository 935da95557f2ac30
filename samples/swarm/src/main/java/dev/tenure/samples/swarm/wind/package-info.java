/** The wind, which a second thread simulates and sends over a ring. */
@NullMarked
package dev.tenure.samples.swarm.wind;

import org.jspecify.annotations.NullMarked;
