package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes what a struct's view and its array have in common: both lie in a segment, from the offset
 * {@code base} on. Only their cursor moves them.
 */
abstract class StructWriter {
  final Subject subject;
  final Placement layout;
  final ClassName self;
  final TypeSpec.Builder type;

  StructWriter(Subject subject, Placement layout, String suffix) {
    this.subject = subject;
    this.layout = layout;
    self = subject.generated(suffix);
    type =
        TypeSpec.classBuilder(self)
            .addAnnotation(Api.VIEW)
            .addModifiers(Modifier.FINAL)
            .addField(Api.MEMORY_SEGMENT, "segment", Modifier.PRIVATE)
            .addField(long.class, "base", Modifier.PRIVATE);
  }

  /**
   * Adds {@code allocate} and its twin, which pass {@code segment} and the extras to the
   * constructor.
   */
  final void addAllocate(String what, List<ParameterSpec> extras, String bytes) {
    ParameterSpec allocator = Code.lending(Api.ALLOCATOR, "allocator");
    CodeBlock arguments =
        extras.stream().map(extra -> CodeBlock.of(", $N", extra)).collect(CodeBlock.joining(""));
    type.addMethod(
        Code.method(
                subject.nullable(self),
                "allocate",
                "Allocates $L, not zeroed. Gives null if the allocator has no room.",
                what)
            .addAnnotation(Api.FALLIBLE)
            .addAnnotation(Code.suppressWarnings(List.of("NullAway", "UncheckedAllocation")))
            .addModifiers(Modifier.STATIC)
            .addParameter(allocator)
            .addParameters(extras)
            .addStatement(
                "$T segment = allocator.allocate($L, $L)",
                Api.MEMORY_SEGMENT,
                bytes,
                layout.alignment())
            .addComment(
                "Made before the test, or the JIT could not remove it once a null was seen.")
            .addStatement("$1T made = new $1T(segment, 0$2L)", self, arguments)
            .addStatement("return segment == null ? null : made")
            .build());
    type.addMethod(
        Code.method(
                self,
                "allocateOrThrow",
                "As {@link #allocate}, but throws {@code ExhaustedException} if there is no room.")
            .addModifiers(Modifier.STATIC)
            .addParameter(allocator)
            .addParameters(extras)
            .addStatement(
                "return new $T(allocator.allocateOrThrow($L, $L), 0$L)",
                self,
                bytes,
                layout.alignment(),
                arguments)
            .build());
  }

  /** Starts {@code over}, up to where the segment is known to be aligned and not of a bad size. */
  final MethodSpec.Builder over(String javadoc, String badSize, String neededSize) {
    int alignment = layout.leastAlignment();
    String misaligned = alignment == 1 ? "" : " || segment.address() % " + alignment + " != 0";
    String message =
        self.simpleName() + " needs " + neededSize + ", aligned to " + alignment + ": ";
    return Code.method(self, "over", javadoc)
        .addModifiers(Modifier.STATIC)
        .addParameter(Code.lending(Api.MEMORY_SEGMENT, "segment"))
        .addCode(
            Code.when(
                badSize + misaligned,
                "throw new $T($S + segment)",
                IllegalArgumentException.class,
                message));
  }

  final TypeSpec finish(String bytes) {
    type.addMethod(
        Code.method(Api.MEMORY_SEGMENT, "asSegment", "Exactly the memory behind this, not a copy.")
            .addAnnotation(Api.LENDS)
            .addStatement(
                "return segment.byteSize() == $1L ? segment : segment.asSlice(base, $1L)", bytes)
            .build());
    return subject.finish(type);
  }
}
