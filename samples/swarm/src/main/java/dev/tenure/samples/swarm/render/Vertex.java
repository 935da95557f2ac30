package dev.tenure.samples.swarm.render;

import dev.tenure.memory.Struct;

/**
 * A corner of a line or a triangle, as the GPU reads it.
 *
 * @param colour red, green, blue and alpha, from the lowest byte to the highest
 */
@Struct
record Vertex(float x, float y, int colour) {}
