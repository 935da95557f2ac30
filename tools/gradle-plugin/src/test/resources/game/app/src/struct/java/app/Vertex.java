package app;

import dev.tenure.memory.Struct;
import lib.Point;

@Struct
record Vertex(Point position) {}
