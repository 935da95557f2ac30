package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.nio.ByteOrder;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the view of one struct, whose accessors read and write at constant offsets. */
final class ViewWriter extends StructWriter implements Storage {
  private final Member root;
  private boolean joinsFloats;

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
    new Accessors(type, this).addAll(root);
    if (joinsFloats) {
      type.addMethod(joined());
    }
    type.addType(new StructCursorWriter(subject, root, self, layout).forView());
    return finish("BYTES");
  }

  @Override
  public CodeBlock read(Member leaf) {
    return CodeBlock.of(
        isWideBoolean(leaf) ? "segment.get($L) != 0" : "segment.get($L)", place(leaf));
  }

  @Override
  public CodeBlock write(Member leaf, CodeBlock value) {
    return CodeBlock.of(
        isWideBoolean(leaf) ? "segment.set($L, $L ? 1 : 0)" : "segment.set($L, $L)",
        place(leaf),
        value);
  }

  /** Each store to a segment is tested, so two floats that lie side by side are stored as one. */
  @Override
  public @Nullable CodeBlock writeBoth(
      Member first, CodeBlock firstValue, Member second, CodeBlock secondValue) {
    if (!is(first, TypeName.FLOAT)
        || !is(second, TypeName.FLOAT)
        || layout.addressOf(second).offset() != layout.addressOf(first).offset() + Float.BYTES) {
      return null;
    }
    joinsFloats = true;
    return CodeBlock.of(
        "segment.set($T.JAVA_LONG_UNALIGNED, $L, joined($L, $L))",
        Api.VALUE_LAYOUT,
        offsetOf(first),
        firstValue,
        secondValue);
  }

  /** After each store to a segment the JIT reads fields again, and so tests the segment again. */
  @Override
  public void beginWrite(MethodSpec.Builder method, Member member) {
    boolean array = member.shape() == Member.Shape.ARRAY;
    // What lies in a deeper array is stored by that array's own setter.
    int depth = member.dimensions().size() + (array ? 1 : 0);
    long stores =
        member.leaves().stream().filter(leaf -> leaf.dimensions().size() == depth).count();
    if (stores > (array ? 0 : 1)) {
      method
          .addStatement("$T segment = this.segment", Api.MEMORY_SEGMENT)
          .addStatement("long base = this.base");
    }
  }

  private boolean isWideBoolean(Member leaf) {
    return layout.packing().isGlsl() && is(leaf, TypeName.BOOLEAN);
  }

  private static boolean is(Member member, TypeName primitive) {
    return member.isLeaf() && member.stored().withoutAnnotations().equals(primitive);
  }

  private CodeBlock place(Member leaf) {
    Packing packing = layout.packing();
    // Alignment is settled when the view is made, so an access need not test it again.
    String constant = packing.constantOf(leaf) + (packing.widthOf(leaf) == 1 ? "" : "_UNALIGNED");
    return CodeBlock.of("$T.$L, $L", Api.VALUE_LAYOUT, constant, offsetOf(leaf));
  }

  private CodeBlock offsetOf(Member leaf) {
    Placement.Address address = layout.addressOf(leaf);
    CodeBlock.Builder offset = CodeBlock.builder().add("base + $L", address.offset());
    for (int i = 0; i < address.strides().size(); i++) {
      offset.add(" + $LL * $L", address.strides().get(i), leaf.indices().get(i));
    }
    return offset.build();
  }

  private static MethodSpec joined() {
    return MethodSpec.methodBuilder("joined")
        .addJavadoc("The eight bytes of two floats, for one store.\n")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(long.class)
        .addParameter(float.class, "first")
        .addParameter(float.class, "second")
        .addStatement("long a = $T.floatToRawIntBits(first) & 0xFFFF_FFFFL", Float.class)
        .addStatement("long b = $T.floatToRawIntBits(second) & 0xFFFF_FFFFL", Float.class)
        .addStatement(
            "return $1T.nativeOrder().equals($1T.LITTLE_ENDIAN) ? (b << 32) | a : (a << 32) | b",
            ByteOrder.class)
        .build();
  }
}
