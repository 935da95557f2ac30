package dev.tenure.checks.javac;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The size and alignment of a C struct, or of one member, by the rules of LWJGL's {@code Struct}.
 *
 * @param keepsAlignment whether packing leaves the alignment as it is
 */
record StructLayout(int size, int alignment, boolean keepsAlignment) {
  /** The limit on alignment of a struct that is not packed. */
  static final int UNPACKED = 1 << 30;

  /**
   * What one of LWJGL's layout methods gives, or null for any other method.
   *
   * @param numbers its numeric and boolean arguments, of which there may be fewer than it can take
   */
  static @Nullable StructLayout of(
      String method, List<Integer> numbers, List<StructLayout> members) {
    int count = numbers.size();
    if (method.equals("__struct") || method.equals("__union")) {
      int packing = count == 2 ? numbers.get(0) : UNPACKED;
      return group(members, method.equals("__union"), packing, count == 2 ? numbers.get(1) : 0);
    } else if (count == 0) {
      return null;
    }
    int first = numbers.get(0);
    int last = numbers.get(count - 1);
    return switch (method) {
      case "__member" ->
          new StructLayout(first, count > 1 ? numbers.get(1) : first, count == 3 && last != 0);
      case "__array" ->
          new StructLayout(
              first * last, count > 2 ? numbers.get(1) : first, count == 4 && numbers.get(2) != 0);
      case "__padding" -> {
        int unit = count == 3 ? numbers.get(1) : 1;
        yield new StructLayout(last != 0 ? first * unit : 0, unit, false);
      }
      default -> null;
    };
  }

  private static StructLayout group(
      List<StructLayout> members, boolean overlap, int packing, int leastAlignment) {
    int size = 0;
    int alignment = Math.max(1, leastAlignment);
    for (StructLayout member : members) {
      int needed = member.keepsAlignment ? member.alignment : Math.min(member.alignment, packing);
      size = overlap ? Math.max(size, member.size) : roundUp(size, needed) + member.size;
      alignment = Math.max(alignment, needed);
    }
    return new StructLayout(
        overlap ? size : roundUp(size, alignment), alignment, leastAlignment != 0);
  }

  private static int roundUp(int size, int alignment) {
    return (size + alignment - 1) & -alignment;
  }
}
