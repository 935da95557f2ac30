/** Uniform blocks written to a GPU's buffers: OpenGL's where there is a driver, or else memory. */
@NullMarked
package dev.tenure.samples.benchmarks.gpu;

import org.jspecify.annotations.NullMarked;
