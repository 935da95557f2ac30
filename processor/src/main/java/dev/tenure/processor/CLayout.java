package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The layout that a C compiler for a 64-bit target gives a struct: each member aligned to its own
 * size or its strictest member's, and the whole padded to a multiple of its alignment.
 */
final class CLayout {
  private final Member root;
  private final Map<List<String>, Long> offsets = new HashMap<>();
  private final long bytes;

  CLayout(Member root) {
    this.root = root;
    bytes = place(root, 0);
  }

  long bytes() {
    return bytes;
  }

  int alignment() {
    return alignmentOf(root);
  }

  long offsetOf(Member member) {
    return Objects.requireNonNull(offsets.get(member.path()));
  }

  /** The expression that builds this layout as a {@code StructLayout}. */
  CodeBlock describe() {
    return describe(root);
  }

  /** The size of a leaf, or of one element of it. */
  static int widthOf(Member leaf) {
    return switch (leaf.stored().toString()) {
      case "boolean", "byte" -> 1;
      case "char", "short" -> 2;
      case "int", "float" -> 4;
      default -> 8;
    };
  }

  /** The name of the {@code ValueLayout} constant for a primitive. */
  static String constantOf(TypeName primitive) {
    return "JAVA_" + primitive.toString().toUpperCase(Locale.ROOT);
  }

  /** Places a member at an aligned offset, and returns where it ends. */
  private long place(Member member, long offset) {
    offsets.put(member.path(), offset);
    if (!member.isFlat()) {
      return offset + (long) widthOf(member) * member.length();
    }
    long end = offset;
    for (Member child : member.children()) {
      end = place(child, alignUp(end, alignmentOf(child)));
    }
    return alignUp(end, alignmentOf(member));
  }

  private CodeBlock describe(Member member) {
    if (!member.isFlat()) {
      CodeBlock value = CodeBlock.of("$T.$L", Api.VALUE_LAYOUT, constantOf(member.stored()));
      return member.shape() == Member.Shape.ARRAY
          ? CodeBlock.of("$T.sequenceLayout($L, $L)", Api.MEMORY_LAYOUT, member.length(), value)
          : value;
    }
    List<CodeBlock> parts = new ArrayList<>();
    long end = offsetOf(member);
    for (Member child : member.children()) {
      pad(parts, offsetOf(child) - end);
      parts.add(CodeBlock.of("\n$L.withName($S)", describe(child), child.name()));
      end = place(child, offsetOf(child));
    }
    pad(parts, alignUp(end, alignmentOf(member)) - end);
    return CodeBlock.of(
        "$T.structLayout($>$>$L$<$<)", Api.MEMORY_LAYOUT, CodeBlock.join(parts, ","));
  }

  private static void pad(List<CodeBlock> parts, long bytes) {
    if (bytes > 0) {
      parts.add(CodeBlock.of("\n$T.paddingLayout($L)", Api.MEMORY_LAYOUT, bytes));
    }
  }

  private static int alignmentOf(Member member) {
    return member.leaves().stream().mapToInt(CLayout::widthOf).max().orElse(1);
  }

  private static long alignUp(long offset, int alignment) {
    return (offset + alignment - 1) & -alignment;
  }
}
