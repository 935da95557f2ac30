/** The engine skeleton: who owns the subsystems, and in what order things start, run and stop. */
@NullMarked
package dev.tenure.engine;

import org.jspecify.annotations.NullMarked;
