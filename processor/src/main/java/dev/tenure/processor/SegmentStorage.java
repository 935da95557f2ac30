package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * How a view reads and writes its leaves, in {@code segment} from {@code base} on.
 *
 * <p>{@code segment.set} tests the bounds of one value, so seven setters make seven tests. A leaf
 * outside arrays therefore has a {@link VarHandle} that tests the bounds of the whole struct. That
 * is the same test every time, and the JIT keeps only the first.
 */
final class SegmentStorage implements Storage {
  private final Placement layout;
  private final Map<String, CodeBlock> handles = new LinkedHashMap<>();
  private boolean joinsFloats;

  SegmentStorage(Placement layout) {
    this.layout = layout;
  }

  @Override
  public CodeBlock read(Member leaf) {
    String scalar = layout.packing().scalarOf(leaf);
    CodeBlock stored =
        leaf.isIndexed()
            ? CodeBlock.of("segment.get($L, $L)", layoutOf(scalar), placeInArray(leaf))
            : CodeBlock.of("($L) $L.get(segment, base)", scalar, handleOf(scalar, leaf));
    return isWideBoolean(leaf) ? CodeBlock.of("$L != 0", stored) : stored;
  }

  @Override
  public CodeBlock write(Member leaf, CodeBlock value) {
    CodeBlock stored = isWideBoolean(leaf) ? CodeBlock.of("$L ? 1 : 0", value) : value;
    return store(layout.packing().scalarOf(leaf), leaf, stored);
  }

  /**
   * Two floats that lie side by side are stored as one, since the JIT inlines only about 20
   * accesses to segments into a method.
   */
  @Override
  public @Nullable CodeBlock writeBoth(
      Member first, CodeBlock firstValue, Member second, CodeBlock secondValue) {
    if (!is(first, TypeName.FLOAT)
        || !is(second, TypeName.FLOAT)
        || layout.addressOf(second).offset() != layout.addressOf(first).offset() + Float.BYTES) {
      return null;
    }
    joinsFloats = true;
    return store("long", first, CodeBlock.of("joined($L, $L)", firstValue, secondValue));
  }

  /** Locals take less bytecode than fields, which keeps a long setter short enough to inline. */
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

  @Override
  public void addHelpers(TypeSpec.Builder view) {
    handles.forEach(
        (name, initializer) ->
            view.addField(
                FieldSpec.builder(
                        VarHandle.class, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(initializer)
                    .build()));
    if (!handles.isEmpty()) {
      view.addMethod(handleAt());
    }
    if (joinsFloats) {
      view.addMethod(joined());
    }
  }

  private CodeBlock store(String scalar, Member at, CodeBlock value) {
    return at.isIndexed()
        ? CodeBlock.of("segment.set($L, $L, $L)", layoutOf(scalar), placeInArray(at), value)
        : CodeBlock.of("$L.set(segment, base, $L)", handleOf(scalar, at), value);
  }

  /** The name of a constant such as {@code FLOAT_AT_8}, which the view will have. */
  private String handleOf(String scalar, Member at) {
    long offset = layout.addressOf(at).offset();
    String name = scalar.toUpperCase(Locale.ROOT) + "_AT_" + offset;
    handles.put(name, CodeBlock.of("handleAt($LL, $L)", offset, layoutOf(scalar)));
    return name;
  }

  private CodeBlock placeInArray(Member leaf) {
    Placement.Address address = layout.addressOf(leaf);
    CodeBlock.Builder offset = CodeBlock.builder().add("base + $L", address.offset());
    for (int i = 0; i < address.strides().size(); i++) {
      offset.add(" + $LL * $L", address.strides().get(i), leaf.indices().get(i));
    }
    return offset.build();
  }

  private boolean isWideBoolean(Member leaf) {
    return layout.packing().isGlsl() && is(leaf, TypeName.BOOLEAN);
  }

  private static boolean is(Member member, TypeName primitive) {
    return member.isLeaf() && member.stored().withoutAnnotations().equals(primitive);
  }

  /** Alignment is settled when the view is made, so an access need not test it again. */
  private static CodeBlock layoutOf(String scalar) {
    String suffix = scalar.equals("byte") || scalar.equals("boolean") ? "" : "_UNALIGNED";
    return CodeBlock.of("$T.JAVA_$L$L", Api.VALUE_LAYOUT, scalar.toUpperCase(Locale.ROOT), suffix);
  }

  private static MethodSpec handleAt() {
    return MethodSpec.methodBuilder("handleAt")
        .addJavadoc("Tests the bounds of the whole struct, so the JIT needs one test for all.\n")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(VarHandle.class)
        .addParameter(long.class, "offset")
        .addParameter(Api.VALUE_LAYOUT, "value")
        .addStatement(
            "$1T before = $1T.sequenceLayout(offset, $2L)", Api.MEMORY_LAYOUT, layoutOf("byte"))
        .addStatement(
            "$1T after = $1T.sequenceLayout(BYTES - offset - value.byteSize(), $2L)",
            Api.MEMORY_LAYOUT,
            layoutOf("byte"))
        .addStatement("$1T whole = $1T.structLayout(before, value, after)", Api.MEMORY_LAYOUT)
        .addStatement("return whole.varHandle($T.PathElement.groupElement(1))", Api.MEMORY_LAYOUT)
        .build();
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
