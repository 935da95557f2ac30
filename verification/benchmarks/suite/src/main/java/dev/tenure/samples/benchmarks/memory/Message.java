package dev.tenure.samples.benchmarks.memory;

import dev.tenure.memory.Struct;

/** The ring record of 24 bytes. */
@Struct
record Message(long sequence, long time, long value) {}
