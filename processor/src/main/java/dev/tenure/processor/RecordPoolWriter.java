package dev.tenure.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the pool of a record, which keeps each leaf in a dense array of its own. */
final class RecordPoolWriter extends PoolWriter {
  private final Member root;
  private final TypeSpec ref;
  private final Columns columns;
  private final Columns references;

  RecordPoolWriter(Subject subject, Member root, TypeSpec ref) {
    super(subject, subject.generated("Ref"), "RECURRING");
    this.root = root;
    this.ref = ref;
    columns = new Columns(root.leaves());
    references = columns.references();
  }

  @Override
  CodeBlock addStorage() {
    pool.addJavadoc(
        "{@code $L} records, kept as dense columns. Not thread-safe.\n",
        subject.name().simpleName());
    for (Member leaf : columns.leaves()) {
      pool.addField(typeOf(leaf), Columns.nameOf(leaf));
    }
    return columns.each(
        (code, leaf) ->
            code.addStatement(
                "$L = new $T[$L]", Columns.nameOf(leaf), leaf.stored(), Columns.length(leaf)));
  }

  @Override
  void addAllocation() {
    CodeBlock issue = CodeBlock.of("return new $T(slots.allocate());\n", handle);
    addWithTwin(
        Code.override(handle, "allocate")
            .addJavadoc(
                "Adds an object whose components are zero, null or the first constant; null handle"
                    + " if full.\n")
            .build(),
        "!slots.hasRoom()",
        "slots.full()",
        CodeBlock.of("zero(slots.size());\n$L", issue));
    // The value is stored before its slot is taken, so that a bad value leaves the pool as it was.
    addWithTwin(
        Code.method(
                handle,
                "allocate",
                "Adds a copy of a value. Gives the null handle if the pool is full.")
            .addParameter(root.type(), "value")
            .build(),
        "!slots.hasRoom()",
        "slots.full()",
        CodeBlock.of("store(slots.size(), value);\n$L", issue));
    addWithTwin(
        Code.method(
                handle,
                "allocateAt",
                "Adds a copy of a value under a handle that another pool issued, as replication"
                    + " needs.\n"
                    + "Gives the null handle if that slot is taken or out of range.")
            .addParameter(handle, "saved")
            .addParameter(root.type(), "value")
            .build(),
        "!slots.canClaim(saved)",
        "slots.unclaimable(saved)",
        CodeBlock.of("store(slots.size(), value);\nslots.claim(saved.bits());\nreturn saved;\n"));
  }

  @Override
  CodeBlock elementAt(String bits, String position) {
    return CodeBlock.of("new $T($T.this, $L, $L)", subject.generated("Ref"), self, bits, position);
  }

  @Override
  CodeBlock getBody() {
    return CodeBlock.of("return $L;\n", elementAt("bits", "slots.positionOf(bits)"));
  }

  @Override
  String handleOfElement() {
    return "element.toHandle()";
  }

  @Override
  CodeBlock afterFree() {
    if (columns.leaves().isEmpty()) {
      return CodeBlock.of("");
    }
    return CodeBlock.builder()
        .addStatement("int last = slots.size()")
        .add(columns.moveLast())
        .add(references.each("$1L[last] = null"))
        .build();
  }

  @Override
  CodeBlock grow() {
    return CodeBlock.builder()
        .addStatement("table = null")
        .add(
            columns.each(
                (code, leaf) ->
                    code.addStatement(
                        "$1L = $2T.copyOf($1L, $3L)",
                        Columns.nameOf(leaf),
                        Arrays.class,
                        Columns.length(leaf))))
        .build();
  }

  @Override
  CodeBlock fillSorter(TypeSpec.Builder sorter, MethodSpec.Builder exchange) {
    ClassName refName = subject.generated("Ref");
    for (String side : List.of("left", "right")) {
      sorter.addField(
          FieldSpec.builder(refName, side, Modifier.PRIVATE, Modifier.FINAL)
              .initializer("new $T($T.this)", refName, self)
              .build());
    }
    exchange.addCode(columns.exchange());
    return CodeBlock.of(
        "left.moveTo(slots.bitsAt(first), first), right.moveTo(slots.bitsAt(second), second)");
  }

  @Override
  TypeSpec cursor() {
    return CursorWriter.forRecord(subject, ref);
  }

  @Override
  CodeBlock restore() {
    return CodeBlock.builder()
        .addStatement("clear()")
        .addStatement("slots.restore(restored)")
        .beginControlFlow("for (int position = 0; position < slots.size(); position++)")
        .addStatement("zero(position)")
        .endControlFlow()
        .build();
  }

  @Override
  void addBulkOperations() {
    pool.addMethod(
        Code.override(TypeName.VOID, "clear")
            .addAnnotation(Api.RECLAIMS)
            .addCode(
                references.each(
                    (code, leaf) ->
                        code.addStatement(
                            "$T.fill($L, 0, slots.size(), null)",
                            Arrays.class,
                            Columns.nameOf(leaf))))
            .addStatement("slots.clear()")
            .build());
    addCopyFrom();
    addSwap();
    new SaveWriter(subject, root).addTo(pool);
    pool.addMethod(helper("zero").addCode(columns.zero()).build());
    pool.addMethod(
        helper("store")
            .addParameter(root.type(), "value")
            .addCode(Assignment.of(root, columns))
            .build());
  }

  private void addCopyFrom() {
    MethodSpec.Builder copyFrom =
        Code.method(
                TypeName.VOID,
                "copyFrom",
                "Becomes a snapshot of a pool of equal capacity: the same handles, values and"
                    + " future\n"
                    + "allocations. Objects that components refer to are shared, not copied.")
            .addAnnotation(Api.RECLAIMS)
            .addParameter(self, "other");
    if (!references.leaves().isEmpty()) {
      copyFrom.addComment(
          "Past its size the other pool holds nulls, which release what this one held there.");
      copyFrom.addStatement("int used = $T.max(slots.size(), other.slots.size())", Math.class);
    }
    copyFrom.addStatement("slots.copyFrom(other.slots)");
    for (Member leaf : columns.leaves()) {
      String count =
          leaf.shape() == Member.Shape.REFERENCE ? "used" : Columns.entries(leaf, "slots.size()");
      copyFrom.addStatement(
          "$1T.arraycopy(other.$2L, 0, $2L, 0, $3L)", System.class, Columns.nameOf(leaf), count);
    }
    pool.addMethod(copyFrom.build());
  }

  private void addSwap() {
    pool.addMethod(
        Code.method(
                TypeName.VOID,
                "swap",
                "Exchanges all objects, handles and the capacity with another pool, in constant"
                    + " time.")
            .addAnnotation(Api.RECLAIMS)
            .addParameter(ParameterSpec.builder(self, "other").addAnnotation(Api.RECLAIMS).build())
            .addStatement("slots.swap(other.slots)")
            .addStatement("table = null")
            .addStatement("other.table = null")
            .addCode(
                columns.each(
                    (code, leaf) ->
                        code.add(
                            "$1T $2L = $3L;\n$3L = other.$3L;\nother.$3L = $2L;\n",
                            typeOf(leaf),
                            leaf.prefixed("old") + "Values",
                            Columns.nameOf(leaf))))
            .build());
  }

  private MethodSpec.Builder helper(String name) {
    MethodSpec.Builder helper =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE)
            .addParameter(int.class, "position");
    return columns.leaves().isEmpty()
        ? helper.addAnnotation(Code.suppressWarnings(List.of("unused")))
        : helper;
  }

  private TypeName typeOf(Member leaf) {
    return ArrayTypeName.of(
        leaf.shape() == Member.Shape.REFERENCE ? subject.nullable(leaf.stored()) : leaf.stored());
  }
}
