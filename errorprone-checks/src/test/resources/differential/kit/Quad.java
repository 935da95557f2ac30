package kit;

import dev.tenure.memory.Struct;

@Struct
public record Quad(byte x, byte y) {}
