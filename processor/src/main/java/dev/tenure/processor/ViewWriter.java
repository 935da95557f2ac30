package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the view of one struct, whose accessors read and write at constant offsets. */
final class ViewWriter extends StructWriter implements Storage {
  private final Member root;

  ViewWriter(Subject subject, Member root, CLayout layout) {
    super(subject, layout, "View");
    this.root = root;
  }

  TypeSpec write() {
    Modifier[] constant = {Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL};
    type.addJavadoc(
            "Reads and writes one {@code $L} in memory, laid out as C would.\n\n",
            subject.name().simpleName())
        .addJavadoc(
            "<p>A view lives as long as its memory. To keep the value, use {@link #toRecord}.\n")
        .addField(
            FieldSpec.builder(Api.STRUCT_LAYOUT, "LAYOUT", constant)
                .addJavadoc("The members, by their names, and the padding.\n")
                .initializer(layout.describe())
                .build())
        .addField(
            FieldSpec.builder(long.class, "BYTES", constant)
                .addJavadoc("The size of one struct, padding included.\n")
                .initializer("$LL", layout.bytes())
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Api.MEMORY_SEGMENT, "segment")
                .addParameter(long.class, "base")
                .addStatement("this.segment = segment")
                .addStatement("this.base = base")
                .build());
    addAllocate("one struct", List.of(), "BYTES");
    type.addMethod(
        over(
                "A view of the struct at the start of a segment.",
                "segment.byteSize() < BYTES",
                layout.bytes() + " bytes")
            .addStatement("return new $T(segment.asSlice(0, BYTES), 0)", self)
            .build());
    new Accessors(type, this).addAll(root);
    type.addType(new StructCursorWriter(subject, root, self, layout.alignment()).forView());
    return finish("BYTES");
  }

  @Override
  public CodeBlock read(Member leaf) {
    return CodeBlock.of("segment.get($L)", place(leaf));
  }

  @Override
  public CodeBlock write(Member leaf, CodeBlock value) {
    return CodeBlock.of("segment.set($L, $L)", place(leaf), value);
  }

  private CodeBlock place(Member leaf) {
    int width = CLayout.widthOf(leaf);
    // Alignment is settled when the view is made, so an access need not test it again.
    String constant = CLayout.constantOf(leaf.stored()) + (width == 1 ? "" : "_UNALIGNED");
    String element = leaf.isIndexed() ? " + " + width + "L * index" : "";
    return CodeBlock.of(
        "$T.$L, base + $L$L", Api.VALUE_LAYOUT, constant, layout.offsetOf(leaf), element);
  }
}
