package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenure.processor.Member.Shape;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import javax.lang.model.element.Modifier;

/** Writes how a record's pool is saved, loaded and hashed: it lists its columns for the runtime. */
final class SaveWriter {
  private final Subject subject;
  private final Member root;
  private final ConstantTables tables;

  SaveWriter(Subject subject, Member root) {
    this.subject = subject;
    this.root = root;
    tables = new ConstantTables(root);
  }

  /** The pool must set {@code table} to null whenever it takes other arrays. */
  void addTo(TypeSpec.Builder pool) {
    CodeBlock.Builder columns = CodeBlock.builder();
    list(root, columns);
    pool.addSuperinterface(Api.SAVABLE_POOL)
        .addField(subject.nullable(Api.TABLE), "table", Modifier.PRIVATE)
        .addMethod(
            Code.override(TypeName.VOID, "writeTo")
                .addParameter(DataOutput.class, "out")
                .addException(IOException.class)
                .addStatement("table().writeTo(out)")
                .build())
        .addMethod(
            Code.override(TypeName.VOID, "readFrom")
                .addAnnotation(Api.RECLAIMS)
                .addParameter(DataInput.class, "in")
                .addException(IOException.class)
                .addStatement("$1T saved = $1T.read(in, table())", Api.SAVED_POOL)
                .addStatement("ensureCapacity(saved.capacity())")
                .addStatement("saved.loadInto(table())")
                .build())
        .addMethod(
            Code.override(TypeName.LONG, "checksum")
                .addStatement("return table().checksum()")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("table")
                .addModifiers(Modifier.PRIVATE)
                .returns(Api.TABLE)
                .addCode(
                    Code.when(
                        "table == null", "table = new $T(slots$L)", Api.TABLE, columns.build()))
                .addStatement("return table")
                .build());
  }

  private void list(Member parent, CodeBlock.Builder columns) {
    for (Member member : parent.children()) {
      if (member.isLeaf()) {
        columns.add(",\n$T.$L", Api.COLUMN, column(member, parent));
      } else {
        list(member, columns);
      }
    }
  }

  private CodeBlock column(Member leaf, Member parent) {
    String name = leaf.dotted();
    String array = Columns.nameOf(leaf);
    if (leaf.shape() == Shape.REFERENCE) {
      TypeName type = leaf.type().withoutAnnotations();
      return type.equals(ClassName.get(String.class))
          ? CodeBlock.of("ofStrings($S, $L)", name, array)
          : CodeBlock.of("ofReferences($S, $S, $L)", name, type, array);
    }
    CodeBlock arguments =
        CodeBlock.of("$S, $S, $L, $L", name, savedType(leaf, parent), leaf.count(), array);
    return leaf.shape() == Shape.ENUM
        ? CodeBlock.of(
            "ofEnums($L, $T.$L)", arguments, subject.generated("Ref"), tables.nameOf(leaf))
        : CodeBlock.of("ofPrimitives($L)", arguments);
  }

  /** The type as a save describes it. This text is part of the format. */
  private static String savedType(Member leaf, Member parent) {
    StringBuilder type =
        new StringBuilder(
            switch (leaf.shape()) {
              case ENUM -> "enum";
              case HANDLE -> "handle";
              default -> leaf.stored().toString();
            });
    leaf.dimensions().forEach(length -> type.append('[').append(length).append(']'));
    // One library's m01 is another's m10.
    MathType math = parent.math();
    if (math != null && math.columns() > 1) {
      type.append(" of ").append(parent.rawType().canonicalName());
    }
    return type.toString();
  }
}
