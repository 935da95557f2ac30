package dev.tenure.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Where each member of a struct lies.
 *
 * <p>Every packing puts a member at the next multiple of its alignment, and pads a struct to a
 * multiple of its own. They differ in the alignments: C's are those of a 64-bit target. GLSL aligns
 * a vector to two or four elements, and std140 aligns each struct, array and matrix to at least 16.
 */
final class Placement {
  /** What an allocator gives unasked. No API needs more of an address. */
  private static final int MAX_ADDRESS_ALIGNMENT = 16;

  /**
   * A member and the room that it takes.
   *
   * @param parts in the order of their offsets; an array has one, its first element
   */
  record Box(Member member, long bytes, int alignment, List<Part> parts) {
    /** The distance between the elements of an array. */
    long stride() {
      return bytes / member.length();
    }
  }

  /** A box at an offset in the one around it. */
  record Part(long offset, Box box) {
    long end() {
      return Math.addExact(offset, box.bytes());
    }
  }

  /**
   * Where a leaf is when every index is 0.
   *
   * @param strides what each index is multiplied by, outermost first
   */
  record Address(long offset, List<Long> strides) {}

  private final Packing packing;
  private final Box root;
  private final Map<List<String>, Address> leaves = new HashMap<>();

  /** Throws {@link ArithmeticException} if the size does not fit a {@code long}. */
  Placement(Member root, Packing packing) {
    this.packing = packing;
    this.root = boxOf(root);
    locate(this.root, 0, List.of());
  }

  Packing packing() {
    return packing;
  }

  Box root() {
    return root;
  }

  long bytes() {
    return root.bytes();
  }

  /** What an allocation is aligned to. */
  int alignment() {
    return Math.min(root.alignment(), MAX_ADDRESS_ALIGNMENT);
  }

  /** What the CPU needs of memory that a view is put over. GLSL's rules are about offsets alone. */
  int leastAlignment() {
    return root.member().leaves().stream().mapToInt(packing::widthOf).max().orElse(1);
  }

  Address addressOf(Member leaf) {
    return Objects.requireNonNull(leaves.get(leaf.path()));
  }

  private Box boxOf(Member member) {
    if (member.isLeaf()) {
      int width = packing.widthOf(member);
      return new Box(member, width, width, List.of());
    }
    if (member.shape() == Member.Shape.ARRAY) {
      Box element = boxOf(member.element());
      int alignment = packing.alignGroup(element.alignment());
      long bytes = Math.multiplyExact(alignUp(element.bytes(), alignment), member.length());
      return new Box(member, bytes, alignment, List.of(new Part(0, element)));
    }
    Grid grid = packing.isGlsl() ? Grid.of(member) : null;
    return grid == null ? struct(member) : grid(member, grid);
  }

  private Box struct(Member member) {
    List<Part> parts = new ArrayList<>();
    long end = 0;
    int strictest = 1;
    for (Member child : member.children()) {
      Box box = boxOf(child);
      Part part = new Part(alignUp(end, box.alignment()), box);
      parts.add(part);
      end = part.end();
      strictest = Math.max(strictest, box.alignment());
    }
    int alignment = packing.alignGroup(strictest);
    return new Box(member, alignUp(end, alignment), alignment, parts);
  }

  /** A matrix is an array of its columns. A lone vec3 is not padded, so a scalar may follow it. */
  private Box grid(Member member, Grid grid) {
    int width = packing.widthOf(grid.elements().get(0));
    int ofVector = width * (grid.rows() == 2 ? 2 : 4);
    boolean matrix = grid.columns() > 1;
    int alignment = matrix ? packing.alignGroup(ofVector) : ofVector;
    List<Part> parts = new ArrayList<>();
    for (int column = 0; column < grid.columns(); column++) {
      long offset = (long) column * alignment;
      for (Member element : grid.column(column)) {
        parts.add(new Part(offset, boxOf(element)));
        offset += width;
      }
    }
    int bytes = matrix ? grid.columns() * alignment : grid.rows() * width;
    return new Box(member, bytes, alignment, parts);
  }

  private void locate(Box box, long offset, List<Long> outerStrides) {
    List<Long> strides = new ArrayList<>(outerStrides);
    if (box.member().isLeaf()) {
      leaves.put(box.member().path(), new Address(offset, strides));
    } else if (box.member().shape() == Member.Shape.ARRAY) {
      strides.add(box.stride());
    }
    for (Part part : box.parts()) {
      locate(part.box(), offset + part.offset(), strides);
    }
  }

  private static long alignUp(long offset, int alignment) {
    return Math.addExact(offset, alignment - 1) & -alignment;
  }
}
