package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;

/** Writes the pool of a class, which recycles one instance for each slot. */
final class ClassPoolWriter extends PoolWriter {
  private final boolean hasReset;
  private final TypeName instances;

  ClassPoolWriter(Subject subject, boolean hasReset) {
    super(subject, subject.name(), "SCOPED");
    this.hasReset = hasReset;
    instances = ParameterizedTypeName.get(Api.INSTANCES, subject.name());
  }

  @Override
  CodeBlock addStorage() {
    pool.addJavadoc(
            "{@code $L} instances, made with the pool and then recycled.\n\n",
            subject.name().simpleName())
        .addJavadoc(
            hasReset
                ? "<p>Freeing an instance calls its {@code reset()}."
                : "<p>A recycled instance holds what its last user left in it.")
        .addJavadoc(" Not thread-safe.\n")
        .addField(instances, "instances", Modifier.PRIVATE);
    return CodeBlock.of("instances = $L;\n", newInstances("capacity"));
  }

  @Override
  void addAllocation() {
    addWithTwin(
        Code.override(handle, "allocate").build(),
        "!slots.hasRoom()",
        "slots.full()",
        CodeBlock.of("return new $T(slots.allocate());\n", handle));
    addWithTwin(
        Code.method(
                handle,
                "allocateAt",
                "Allocates under a handle that another pool issued, as replication needs.\n"
                    + "Gives the null handle if that slot is taken or out of range.")
            .addParameter(handle, "saved")
            .build(),
        "!slots.canClaim(saved)",
        "slots.unclaimable(saved)",
        CodeBlock.of("slots.claim(saved.bits());\nreturn saved;\n"));
    pool.addMethod(
        Code.method(
                handle,
                "handleOf",
                "The handle of an instance, or the null handle if it is not live in this pool.")
            .addParameter(subject.nullable(subject.name()), "instance")
            .addStatement("long bits = slots.liveBitsOf(instances.slotOf(instance))")
            .addStatement("return bits == 0 ? $1T.NULL : new $1T(bits)", handle)
            .build());
  }

  @Override
  CodeBlock elementAt(String bits, String position) {
    return CodeBlock.of("instances.get($L)", bits);
  }

  @Override
  CodeBlock getBody() {
    return CodeBlock.builder()
        .add("slots.positionOf(bits); // Throws if the handle is not valid.\n")
        .addStatement("return instances.get(bits)")
        .build();
  }

  @Override
  String handleOfElement() {
    return "handleOf(element)";
  }

  // The handle dies first, so a reset() that frees its partners cannot come back to itself.
  @Override
  CodeBlock afterFree() {
    return CodeBlock.of(hasReset ? "instances.get(bits).reset();\n" : "");
  }

  // Only a new instance is sure to be in its zero state. A constructor that throws finds nothing
  // changed yet. A reset() cannot be undone, so after one that throws the rest is still done.
  @Override
  CodeBlock restore() {
    return CodeBlock.builder()
        .addStatement("$T fresh = $L", instances, newInstances("slots.capacity()"))
        .beginControlFlow("try")
        .addStatement("slots.freeEach(this::release)")
        .nextControlFlow("finally")
        .addStatement("slots.restore(restored)")
        .addStatement("instances = fresh")
        .endControlFlow()
        .build();
  }

  @Override
  CodeBlock grow() {
    return CodeBlock.of("instances = instances.grown(capacity, () -> new $T());\n", subject.name());
  }

  @Override
  CodeBlock fillSorter(TypeSpec.Builder sorter, MethodSpec.Builder exchange) {
    exchange.addComment("An instance belongs to its slot, wherever that stands.");
    return CodeBlock.of("instances.get(slots.bitsAt(first)), instances.get(slots.bitsAt(second))");
  }

  @Override
  TypeSpec cursor() {
    return CursorWriter.forClass(subject);
  }

  @Override
  void addBulkOperations() {
    MethodSpec.Builder clear = Code.override(TypeName.VOID, "clear").addAnnotation(Api.RECLAIMS);
    if (hasReset) {
      clear
          .beginControlFlow("while (slots.size() > 0)")
          .addStatement("release(slots.bitsAt(slots.size() - 1))")
          .endControlFlow();
    }
    pool.addMethod(clear.addStatement("slots.clear()").build());
    pool.addMethod(
        Code.method(
                TypeName.VOID,
                "swap",
                "Exchanges all instances, handles and the capacity with another pool, in constant"
                    + " time.")
            .addParameter(self, "other")
            .addStatement("slots.swap(other.slots)")
            .addStatement("$T mine = instances", instances)
            .addStatement("instances = other.instances")
            .addStatement("other.instances = mine")
            .build());
  }

  private CodeBlock newInstances(String capacity) {
    return CodeBlock.of("new $T<>($L, () -> new $T())", Api.INSTANCES, capacity, subject.name());
  }
}
