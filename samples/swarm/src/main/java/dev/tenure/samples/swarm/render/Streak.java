package dev.tenure.samples.swarm.render;

import dev.tenure.memory.Struct;

/** The two ends of a particle's line. */
@Struct
record Streak(Vertex head, Vertex tail) {}
