package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/**
 * Writes a pool's cursor, which loops, looks up, allocates and frees with no new object.
 *
 * <p>A record's cursor extends its ref and is its own element. A method that would take the place
 * of an accessor gets the suffix "Object". If {@code Iterable}'s would, the cursor holds a ref and
 * gives that. A class's cursor gives the instances.
 */
final class CursorWriter {
  private final Subject subject;
  private final ClassName pool;
  private final ClassName handle;
  private final ClassName self;
  private final ClassName element;
  private final TypeSpec.Builder type;
  private final List<MethodSpec> inherited;

  private CursorWriter(Subject subject, ClassName element, List<MethodSpec> inherited) {
    this.subject = subject;
    this.element = element;
    this.inherited = inherited;
    pool = subject.generated("Pool");
    handle = subject.generated("Handle");
    self = nameOf(subject);
    type =
        TypeSpec.classBuilder(self)
            .addJavadoc(
                "Moves from object to object and makes no garbage. Make it once, and keep it.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addField(Api.DENSE_SLOTS, "slots", Modifier.PRIVATE, Modifier.FINAL);
  }

  static ClassName nameOf(Subject subject) {
    return subject.nested(subject.generated("Pool"), "Cursor");
  }

  static TypeSpec forRecord(Subject subject, TypeSpec refType) {
    ClassName ref = subject.generated("Ref");
    List<MethodSpec> accessors = refType.methodSpecs();
    CursorWriter writer;
    if (has(accessors, "iterator", 0) || has(accessors, "spliterator", 0)) {
      writer = new CursorWriter(subject, ref, List.of());
      writer.type.addField(ref, "ref", Modifier.PRIVATE, Modifier.FINAL);
      writer.holdPool(CodeBlock.of("ref = new $T(pool);\n", ref));
      writer.addMoveTo("return ref.moveTo(bits, position);\n");
      writer.addMoves("ref.bits");
    } else {
      writer = new CursorWriter(subject, ref, accessors);
      writer.type.superclass(ref);
      writer.addConstructor(CodeBlock.of("super(pool);\n"));
      writer.addMoves("bits");
    }
    writer.addAllocation("pool.zero(position);\n", /* takesValue= */ false);
    writer.addAllocation("pool.store(position, value);\n", /* takesValue= */ true);
    return writer.finish(Api.POOL_CURSOR);
  }

  static TypeSpec forClass(Subject subject) {
    CursorWriter writer = new CursorWriter(subject, subject.name(), List.of());
    writer.type.addField(long.class, "bits", Modifier.PRIVATE);
    writer.holdPool(CodeBlock.of(""));
    writer.addMoveTo("this.bits = bits;\nreturn pool.instances.get(bits);\n");
    writer.addMoves("bits");
    writer.addAllocation("", /* takesValue= */ false);
    return writer.finish(ClassName.get(Iterable.class));
  }

  private void holdPool(CodeBlock more) {
    type.addField(pool, "pool", Modifier.PRIVATE, Modifier.FINAL);
    addConstructor(CodeBlock.of("this.pool = pool;\n$L", more));
  }

  private void addConstructor(CodeBlock start) {
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PRIVATE)
            .addParameter(pool, "pool")
            .addCode(start)
            .addStatement("slots = pool.slots")
            .build());
  }

  /** Adds what a cursor that extends the ref inherits. */
  private void addMoveTo(String body) {
    type.addMethod(
        MethodSpec.methodBuilder("moveTo")
            .returns(element)
            .addParameter(long.class, "bits")
            .addParameter(int.class, "position")
            .addCode(body)
            .build());
  }

  /** The expression gives the handle of the object that the cursor is on. */
  private void addMoves(String currentBits) {
    addLookUp(
        element,
        "get",
        "Throws {@code StaleHandleException} if it is not valid.",
        "return moveTo(bits, slots.positionOf(bits));\n");
    addLookUp(
        subject.nullable(element),
        "find",
        "Gives null if it is not valid.",
        "int position = slots.find(bits);\nreturn position < 0 ? null : moveTo(bits, position);\n");
    type.addMethod(
        Code.method(element, name("at", 1), "Moves to a position from 0 to {@code size() - 1}.")
            .addParameter(int.class, "position")
            .addStatement("$T.checkIndex(position, slots.size())", Objects.class)
            .addStatement("return moveTo(slots.bitsAt(position), position)")
            .build());
    if (!has(inherited, "toHandleBits", 0)) {
      type.addMethod(RefWriter.toHandleBits(currentBits));
    }
    type.addMethod(
        Code.method(
                TypeName.VOID,
                name("free", 0),
                "Frees the object that this is on. Throws {@code StaleHandleException} if it is"
                    + " gone.")
            .addCode(
                Code.when(
                    "!pool.release(" + currentBits + ")", "throw slots.stale($L)", currentBits))
            .build());
  }

  private void addLookUp(TypeName result, String name, String ifStale, String body) {
    MethodSpec.Builder byBits =
        Code.method(result, name, "Moves to the object of the handle with these bits. $L", ifStale)
            .addParameter(long.class, "bits")
            .addCode(body);
    MethodSpec.Builder byHandle =
        Code.method(result, name, "Moves to the object of a handle. $L", ifStale)
            .addParameter(name.equals("find") ? subject.nullable(handle) : handle, "handle")
            .addStatement("return $L($T.bits(handle))", name, Api.VALUES);
    for (MethodSpec.Builder method : List.of(byHandle, byBits)) {
      if (name.equals("find")) {
        method.addAnnotation(Api.FALLIBLE);
      }
      type.addMethod(method.build());
    }
  }

  private void addAllocation(String fill, boolean takesValue) {
    int parameters = takesValue ? 1 : 0;
    String javadoc =
        "Adds " + (takesValue ? "a copy of a value" : "an object") + " and moves to it.";
    MethodSpec.Builder fallible =
        Code.method(
                subject.nullable(element),
                name("allocate", parameters),
                javadoc + " Gives null if the pool is full.")
            .addAnnotation(Api.FALLIBLE)
            .addCode(Code.when("!slots.hasRoom()", "return null"));
    MethodSpec.Builder throwing =
        Code.method(
                element,
                name("allocateOrThrow", parameters),
                javadoc + " Throws {@code ExhaustedException} if the pool is full.")
            .addCode(Code.when("!slots.hasRoom()", "throw slots.full()"));
    for (MethodSpec.Builder method : List.of(fallible, throwing)) {
      if (takesValue) {
        method.addParameter(subject.name(), "value");
      }
      type.addMethod(
          method
              .addStatement("int position = slots.size()")
              .addCode(fill)
              .addStatement("return moveTo(slots.allocate(), position)")
              .build());
    }
  }

  /** With two iterators, a loop that a second one has cut short finds that out and throws. */
  private TypeSpec finish(ClassName iterable) {
    ClassName loop = subject.nested(self, "Loop");
    for (String name : List.of("loop", "spare")) {
      type.addField(
          FieldSpec.builder(loop, name, Modifier.PRIVATE).initializer("new $T()", loop).build());
    }
    return type.addSuperinterface(ParameterizedTypeName.get(iterable, element))
        .addMethod(
            Code.override(IteratorWriter.iteratorOf(element), "iterator")
                .addJavadoc(
                    "As the pool's own, but reused. A loop inside it needs another cursor.\n")
                .beginControlFlow("if (loop.remaining > 0)")
                .addStatement("$T unfinished = loop", loop)
                .addStatement("unfinished.seenMoves = $T.ABANDONED", Api.DENSE_SLOTS)
                .addStatement("loop = spare")
                .addStatement("spare = unfinished")
                .endControlFlow()
                .addStatement("return loop.start()")
                .build())
        .addType(
            IteratorWriter.write(
                TypeSpec.classBuilder(loop).addModifiers(Modifier.PRIVATE, Modifier.FINAL),
                element,
                CodeBlock.of("pool"),
                CodeBlock.of("moveTo(current, position)"),
                /* reused= */ true))
        .build();
  }

  private String name(String wanted, int parameters) {
    return has(inherited, wanted, parameters) ? name(wanted + "Object", parameters) : wanted;
  }

  private static boolean has(List<MethodSpec> methods, String name, int parameters) {
    return methods.stream()
        .anyMatch(method -> method.name().equals(name) && method.parameters().size() == parameters);
  }
}
