package dev.tenure.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the cursor that is nested in a struct's view or in its array. It owns one instance of the
 * class around it, and lends that at each move.
 */
final class StructCursorWriter {
  private static final ClassName ALLOWS_GARBAGE =
      ClassName.get("dev.tenure.lifetime", "AllowsGarbage");
  private static final ClassName MEMORY_BLOCK = ClassName.get("dev.tenure.memory", "MemoryBlock");
  private static final ClassName RING_CONSUMER = ClassName.get("dev.tenure.memory", "RingConsumer");
  private static final ClassName STRUCT_CURSOR = ClassName.get("dev.tenure.memory", "StructCursor");

  private final Subject subject;
  private final ClassName lent;
  private final Placement layout;
  private final TypeSpec.Builder type;

  StructCursorWriter(Subject subject, Member root, ClassName lent, Placement layout) {
    this.subject = subject;
    this.lent = lent;
    this.layout = layout;
    type =
        TypeSpec.classBuilder(nameFor(root))
            .addJavadoc(
                "Lends one {@code $L} again and again, and so makes no garbage. Each move ends"
                    + " the\n"
                    + "earlier loan. Keep a cursor in a field, for one thread.\n",
                lent.simpleName())
            // The cursor keeps the memory that it lends on, which its own loans stand for.
            .addAnnotation(Code.suppressWarnings(List.of("BorrowEscapes")))
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .superclass(STRUCT_CURSOR)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Creates a cursor.\n")
                    .addModifiers(Modifier.PUBLIC)
                    .build());
  }

  TypeSpec forView() {
    addAllocate("one struct", List.of(), "BYTES");
    type.addMethod(
        move("over", "Moves to the struct at the start of a block.")
            .addParameter(Code.lending(MEMORY_BLOCK, "block"))
            .addStatement("return over(block, 0)")
            .build());
    type.addMethod(
        move("over", "Moves to the struct that starts {@code at} bytes into a block.")
            .addParameter(Code.lending(MEMORY_BLOCK, "block"))
            .addParameter(long.class, "at")
            .addStatement(
                "return moveTo(block.memory(), placeIn(block, at, BYTES, $L))",
                layout.leastAlignment())
            .build());
    type.addMethod(
        move("at", "Moves to the struct at an index of an array.")
            .addParameter(Code.lending(subject.generated("Array"), "array"))
            .addParameter(int.class, "index")
            .addStatement("return moveTo(array.memory(), array.offsetOf(index))")
            .build());
    return finish(List.of(), "ENDED, 0");
  }

  TypeSpec forArray() {
    List<ParameterSpec> count = List.of(ParameterSpec.builder(int.class, "count").build());
    addAllocate("this many structs", count, "bytesFor(count)");
    type.addMethod(
        move("over", "Moves to the structs that fill a block.")
            .addParameter(Code.lending(MEMORY_BLOCK, "block"))
            .addStatement("long start = placeIn(block, 0, 0, $L)", layout.leastAlignment())
            .addStatement("return moveTo(block.memory(), start, countIn(block, STRIDE))")
            .build());
    return finish(count, "ENDED, 0, 0");
  }

  /** A type in the default package has no longer name, so a nested class must not hide it. */
  private static String nameFor(Member root) {
    boolean hides =
        root.all().anyMatch(member -> member.type().toString().matches("Cursor(\\W.*)?"));
    return hides ? "Cursor_" : "Cursor";
  }

  private void addAllocate(String what, List<ParameterSpec> extras, String bytes) {
    ParameterSpec allocator = Code.lending(Api.ALLOCATOR, "allocator");
    CodeBlock request = CodeBlock.of("blocks, $L, $L", bytes, layout.alignment());
    CodeBlock moved = CodeBlock.of("moveTo(block.memory(), block.offset()$L)", arguments(extras));
    type.addMethod(
        fallibleMove("allocate", "Allocates " + what + ", not zeroed, or gives null for no room.")
            .addParameter(allocator)
            .addParameters(extras)
            .addStatement("$T block = allocator.allocate($L)", MEMORY_BLOCK, request)
            .addStatement("return block == null ? null : $L", moved)
            .build());
    type.addMethod(
        move("allocateOrThrow", "As {@link #allocate}, but throws {@code ExhaustedException}.")
            .addParameter(allocator)
            .addParameters(extras)
            .addStatement("$T block = allocator.allocateOrThrow($L)", MEMORY_BLOCK, request)
            .addStatement("return $L", moved)
            .build());
  }

  /** The extras are what the lent class has besides a segment and an offset. */
  private TypeSpec finish(List<ParameterSpec> extras, String nowhere) {
    type.addField(
        FieldSpec.builder(lent, "lent", Modifier.PRIVATE)
            .initializer("new $T($L)", lent, nowhere)
            .build());
    type.addMethod(
        fallibleMove("peek", "Moves to the oldest record of a ring, or gives null if it is empty.")
            .addParameter(Code.lending(RING_CONSUMER, "consumer"))
            .addStatement("$T block = consumer.peek(blocks)", MEMORY_BLOCK)
            .addStatement("return block == null ? null : over(block)")
            .build());
    type.addMethod(
        MethodSpec.methodBuilder("renew")
            .addAnnotation(
                AnnotationSpec.builder(ALLOWS_GARBAGE)
                    .addMember("value", "$S", "runs only in checked mode")
                    .build())
            .addModifiers(Modifier.PRIVATE)
            .addStatement("lent.segment = ENDED")
            .addStatement("lent = new $T($L)", lent, nowhere)
            .build());
    MethodSpec.Builder moveTo =
        MethodSpec.methodBuilder("moveTo")
            .addAnnotation(
                Code.suppressWarnings(
                    List.of("ReferenceEquality", "MemorySegmentReferenceEquality")))
            .addModifiers(Modifier.PRIVATE)
            .returns(lent)
            .addParameter(Api.MEMORY_SEGMENT, "segment")
            .addParameter(long.class, "base")
            .addParameters(extras)
            .addCode(Code.when("CHECKED", "renew()"))
            .addStatement("$T moved = lent", lent)
            .addComment("Storing a reference costs a barrier, and it is seldom another one.")
            .addCode(Code.when("moved.segment != segment", "moved.segment = segment"))
            .addStatement("moved.base = base");
    if (!extras.isEmpty()) {
      moveTo.addStatement("moved.length = count");
    }
    return type.addMethod(moveTo.addStatement("return moved").build()).build();
  }

  private MethodSpec.Builder move(String name, String javadoc) {
    return Code.method(lent, name, javadoc).addAnnotation(Api.RECLAIMS).addAnnotation(Api.LENDS);
  }

  private MethodSpec.Builder fallibleMove(String name, String javadoc) {
    return move(name, javadoc)
        .returns(subject.nullable(lent))
        .addAnnotation(Api.FALLIBLE)
        .addAnnotation(Code.suppressWarnings(List.of("NullAway")));
  }

  private static CodeBlock arguments(List<ParameterSpec> extras) {
    return extras.stream().map(extra -> CodeBlock.of(", $N", extra)).collect(CodeBlock.joining(""));
  }
}
