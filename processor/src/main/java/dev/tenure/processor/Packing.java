package dev.tenure.processor;

import java.util.Locale;

/** The rules by which a struct is laid out. The constants are those of {@code Struct.Layout}. */
enum Packing {
  C,
  STD140,
  STD430;

  private static final int VEC4_BYTES = 16;

  boolean isGlsl() {
    return this != C;
  }

  /** The primitive that a leaf is in memory. */
  String scalarOf(Member leaf) {
    String stored = leaf.stored().withoutAnnotations().toString();
    return isGlsl() && stored.equals("boolean") ? "int" : stored;
  }

  int widthOf(Member leaf) {
    return switch (scalarOf(leaf)) {
      case "boolean", "byte" -> 1;
      case "char", "short" -> 2;
      case "int", "float" -> 4;
      default -> 8;
    };
  }

  /** The name of the {@code ValueLayout} constant for a leaf. */
  String constantOf(Member leaf) {
    return "JAVA_" + scalarOf(leaf).toUpperCase(Locale.ROOT);
  }

  /** The alignment of a struct, an array or a matrix, from the strictest of its parts. */
  int alignGroup(int ofParts) {
    return this == STD140 ? Math.max(ofParts, VEC4_BYTES) : ofParts;
  }

  @Override
  public String toString() {
    return isGlsl() ? name().toLowerCase(Locale.ROOT) : name();
  }
}
