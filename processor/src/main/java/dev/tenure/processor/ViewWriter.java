package dev.tenure.processor;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the view of one struct, whose accessors read and write at constant offsets. */
final class ViewWriter extends StructWriter {
  private final Member root;

  ViewWriter(Subject subject, Member root, Placement layout) {
    super(subject, layout, "View");
    this.root = root;
  }

  TypeSpec write() throws Rejection {
    Modifier[] constant = {Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL};
    type.addJavadoc(
            "Reads and writes one {@code $L} in memory, laid out by the rules of $L.\n\n",
            subject.name().simpleName(),
            layout.packing())
        .addJavadoc(
            "<p>A view lives as long as its memory. To keep the value, use {@link #toRecord}.\n")
        .addField(
            FieldSpec.builder(Api.STRUCT_LAYOUT, "LAYOUT", constant)
                .addJavadoc("The members, by their names, and the padding.\n")
                .initializer(LayoutExpression.of(layout))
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
    VertexAttributes.addTo(type, layout);
    if (layout.packing().isGlsl()) {
      new GlslDeclaration(subject, root, layout.packing()).addTo(type);
    }
    addAllocate("one struct", List.of(), "BYTES");
    type.addMethod(
        over(
                "A view of the struct at the start of a segment.",
                "segment.byteSize() < BYTES",
                layout.bytes() + " bytes")
            .addStatement("return new $T(segment.asSlice(0, BYTES), 0)", self)
            .build());
    new Accessors(type, new SegmentStorage(layout)).addAll(root);
    type.addType(new StructCursorWriter(subject, root, self, layout).forView());
    return finish("BYTES");
  }
}
