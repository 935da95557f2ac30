/** The game's own backend: the only code that calls OpenGL or opens a window. */
@NullMarked
package dev.tenure.samples.swarm.gl;

import org.jspecify.annotations.NullMarked;
