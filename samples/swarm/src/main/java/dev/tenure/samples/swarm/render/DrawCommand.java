package dev.tenure.samples.swarm.render;

import dev.tenure.memory.Struct;

/** One entry of the draw list: a disc of light that fades towards its rim. */
@Struct
record DrawCommand(float x, float y, float radius, int colour) {}
