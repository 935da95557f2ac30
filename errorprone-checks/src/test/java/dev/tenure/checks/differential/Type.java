package dev.tenure.checks.differential;

/** The types of the generated language. Some are finer than Java's. */
enum Type {
  FRAME("FrameAllocator"),
  /** Holds three frame allocators. */
  RIG("Rig"),
  /** The one heap of a run that is never closed, so that no free is foreign. */
  HEAP("Heap"),
  RING("RingAllocator"),
  ARENA("Arena"),
  /** Any lender of Tenure's, of which the holder can only borrow. */
  ALLOCATOR("Allocator"),

  SEGMENT("MemorySegment"),
  /** A whole block of the {@link #HEAP}. */
  BLOCK("MemorySegment"),
  NULLABLE("MemorySegment"),
  /** A segment or a string. */
  OBJECT("Object"),
  BUFFER("ByteBuffer"),
  VIEW("QuadView"),
  LIST("List<MemorySegment>"),
  BLOCKS("List<MemorySegment>"),
  /** Two segments. */
  ARRAY("MemorySegment[]"),
  /** Segments at the keys "a" and "b". */
  MAP("Map<String, MemorySegment>"),
  BOX("Box"),
  SLOT("Slot"),
  RUNNABLE("Runnable"),
  SUPPLIER("Supplier<MemorySegment>"),

  FLAG("boolean", 2),
  /** From 0 to 3. */
  COUNT("int", 4),
  /** One bit for each of three iterations. */
  MASK("long", 8),
  COUNTER("int");

  final String java;

  /** Over how many values the driver runs a parameter of this type. */
  final int values;

  Type(String java) {
    this(java, 1);
  }

  Type(String java, int values) {
    this.java = java;
    this.values = values;
  }

  boolean isContainer() {
    return this == LIST || this == BLOCKS || this == ARRAY || this == MAP || this == BOX;
  }
}
