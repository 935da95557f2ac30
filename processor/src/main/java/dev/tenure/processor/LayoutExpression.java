package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import dev.tenure.processor.Placement.Box;
import dev.tenure.processor.Placement.Part;
import java.util.ArrayList;
import java.util.List;

/** The expression that builds a struct's {@code StructLayout}. */
final class LayoutExpression {
  private final Packing packing;

  private LayoutExpression(Packing packing) {
    this.packing = packing;
  }

  static CodeBlock of(Placement placement) {
    return new LayoutExpression(placement.packing()).describe(placement.root(), placement.bytes());
  }

  /** Describes a box that is padded to this many bytes. */
  private CodeBlock describe(Box box, long bytes) {
    Member member = box.member();
    if (member.shape() == Member.Shape.ARRAY) {
      CodeBlock element = describe(box.parts().get(0).box(), box.stride());
      return CodeBlock.of("$T.sequenceLayout($L, $L)", Api.MEMORY_LAYOUT, member.length(), element);
    }
    List<CodeBlock> parts = new ArrayList<>();
    long end = 0;
    if (member.isLeaf()) {
      CodeBlock value = CodeBlock.of("$T.$L", Api.VALUE_LAYOUT, packing.constantOf(member));
      if (bytes == box.bytes()) {
        return value;
      }
      // A sequence has no gaps, so a scalar of a std140 array needs a struct around it.
      parts.add(named(value, "value"));
      end = box.bytes();
    }
    for (Part part : box.parts()) {
      pad(parts, part.offset() - end);
      parts.add(named(describe(part.box(), part.box().bytes()), part.box().member().name()));
      end = part.end();
    }
    pad(parts, bytes - end);
    return CodeBlock.of(
        "$T.structLayout($>$>$L$<$<)", Api.MEMORY_LAYOUT, CodeBlock.join(parts, ","));
  }

  private static CodeBlock named(CodeBlock layout, String name) {
    return CodeBlock.of("\n$L.withName($S)", layout, name);
  }

  private static void pad(List<CodeBlock> parts, long bytes) {
    if (bytes > 0) {
      parts.add(CodeBlock.of("\n$T.paddingLayout($L)", Api.MEMORY_LAYOUT, bytes));
    }
  }
}
