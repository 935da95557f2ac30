package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes the array of a struct. */
final class ArrayWriter extends StructWriter {
  private final Member root;
  private final ClassName view;

  ArrayWriter(Subject subject, Member root, Placement layout) {
    super(subject, layout, "Array");
    this.root = root;
    view = subject.generated("View");
  }

  TypeSpec write() {
    type.addJavadoc(
            "{@code $L} structs that lie one after another, as in a C array.\n",
            subject.name().simpleName())
        .addSuperinterface(ParameterizedTypeName.get(ClassName.get(Iterable.class), view))
        .addField(
            FieldSpec.builder(
                    long.class, "STRIDE", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("$T.BYTES", view)
                .build())
        .addField(int.class, "length", Modifier.PRIVATE)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(Api.MEMORY_SEGMENT, "segment")
                .addParameter(long.class, "base")
                .addParameter(int.class, "length")
                .addStatement("this.segment = segment")
                .addStatement("this.base = base")
                .addStatement("this.length = length")
                .build());
    addAllocate(
        "this many structs",
        List.of(ParameterSpec.builder(int.class, "count").build()),
        "bytesFor(count)");
    addOver();
    type.addMethod(
        Code.method(view, "get", "The struct at an index from 0 to {@code length() - 1}.")
            .addAnnotation(Api.LENDS)
            .addParameter(int.class, "index")
            .addStatement("return new $T(segment.asSlice(offsetOf(index), STRIDE), 0)", view)
            .build());
    type.addMethod(
        Code.method(TypeName.INT, "length", "The number of structs.")
            .addStatement("return length")
            .build());
    addIterator();
    // Both factors are below 2^31, so the product cannot wrap.
    type.addMethod(
        MethodSpec.methodBuilder("bytesFor")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(long.class)
            .addParameter(int.class, "count")
            .addCode(
                Code.when(
                    "count < 0",
                    "throw new $T($S + count)",
                    IllegalArgumentException.class,
                    "count must not be negative, but is "))
            .addStatement("return count * STRIDE")
            .build());
    addPlaces();
    type.addType(new StructCursorWriter(subject, root, self, layout).forArray());
    return finish("length * STRIDE");
  }

  /** What the view's cursor needs to move to an element. */
  private void addPlaces() {
    type.addMethod(
        MethodSpec.methodBuilder("memory")
            .returns(Api.MEMORY_SEGMENT)
            .addStatement("return segment")
            .build());
    type.addMethod(
        MethodSpec.methodBuilder("offsetOf")
            .returns(long.class)
            .addParameter(int.class, "index")
            .addStatement("return base + $T.checkIndex(index, length) * STRIDE", Objects.class)
            .build());
  }

  private void addOver() {
    String javadoc = "The array that fills a segment, which must hold a whole number of structs.";
    if (layout.bytes() == 0) {
      type.addMethod(
          over(javadoc, "segment.byteSize() != 0", "0 bytes")
              .addStatement("return new $T(segment, 0, 0)", self)
              .build());
      return;
    }
    String badSize =
        "segment.byteSize() % STRIDE != 0 || segment.byteSize() > STRIDE * 0x7FFF_FFFF";
    type.addMethod(
        over(
                javadoc,
                badSize,
                "a multiple of " + layout.bytes() + " bytes for fewer than 2^31 structs")
            .addStatement("return new $T(segment, 0, (int) (segment.byteSize() / STRIDE))", self)
            .build());
  }

  private void addIterator() {
    TypeName iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), view);
    TypeSpec body =
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(iterator)
            .addField(int.class, "index", Modifier.PRIVATE)
            .addMethod(
                Code.override(TypeName.BOOLEAN, "hasNext")
                    .addStatement("return index < length")
                    .build())
            .addMethod(
                Code.override(view, "next")
                    .addCode(
                        Code.when(
                            "index >= length", "throw new $T()", NoSuchElementException.class))
                    .addStatement("return get(index++)")
                    .build())
            .build();
    type.addMethod(
        Code.override(iterator, "iterator")
            .addJavadoc("Visits the structs in order.\n")
            .addAnnotation(Api.LENDS)
            .addCode("return $L;\n", body)
            .build());
  }
}
