package dev.tenure.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/**
 * Writes what the pools of records and of classes have in common.
 *
 * <p>These methods are generated for each type, not inherited, so that each has its own profile in
 * the JIT and no call in it is shared between pooled types.
 */
abstract class PoolWriter {
  final Subject subject;
  final ClassName self;
  final ClassName handle;
  final TypeSpec.Builder pool;
  private final ClassName element;

  /** The element is what look-ups and loops give: a ref or an instance. */
  PoolWriter(Subject subject, ClassName element, String lenderKind) {
    this.subject = subject;
    this.element = element;
    self = subject.generated("Pool");
    handle = subject.generated("Handle");
    pool =
        TypeSpec.classBuilder(self)
            .addAnnotation(
                AnnotationSpec.builder(Api.LENDER)
                    .addMember("value", "$T.Kind.$L", Api.LENDER, lenderKind)
                    .build())
            .addModifiers(Modifier.FINAL)
            .addSuperinterface(ParameterizedTypeName.get(Api.HANDLE_POOL, handle))
            .addSuperinterface(ParameterizedTypeName.get(ClassName.get(Iterable.class), element))
            .addSuperinterface(Api.METERED)
            .addField(Api.DENSE_SLOTS, "slots", Modifier.FINAL);
  }

  /**
   * Adds the class's Javadoc and fields, and returns the code that fills them for {@code capacity}.
   */
  abstract CodeBlock addStorage();

  /** Adds the ways to allocate, {@code allocate()} among them. */
  abstract void addAllocation();

  /** Adds the methods that act on all objects at once, and any private helpers. */
  abstract void addBulkOperations();

  /** The element with the handle {@code bits} at {@code position}. */
  abstract CodeBlock elementAt(String bits, String position);

  /** The handle of the loop variable {@code element}. */
  abstract String handleOfElement();

  /** What follows the free of {@code bits}, which has left a gap at {@code position}. */
  abstract CodeBlock afterFree();

  /** Frees every object, takes the slots {@code restored}, and zeroes their objects. */
  abstract CodeBlock restore();

  /** Makes room for {@code capacity} objects, before the slots grow. */
  abstract CodeBlock grow();

  /** Adds to the sorter its fields and {@code exchange}'s statements; returns what it compares. */
  abstract CodeBlock fillSorter(TypeSpec.Builder sorter, MethodSpec.Builder exchange);

  abstract TypeSpec cursor();

  /** Returns the element of {@code bits}, or throws. */
  abstract CodeBlock getBody();

  final TypeSpec write(int capacity) {
    CodeBlock createStorage = addStorage();
    pool.addMethod(
        MethodSpec.constructorBuilder()
            .addJavadoc("Creates an empty pool with room for $L objects.\n", capacity)
            .addModifiers(Modifier.PUBLIC)
            .addStatement("this($L)", capacity)
            .build());
    pool.addMethod(
        MethodSpec.constructorBuilder()
            .addJavadoc("Creates an empty pool with room for this many objects.\n")
            .addModifiers(Modifier.PUBLIC)
            .addParameter(int.class, "capacity")
            .addStatement("slots = new $T($S, capacity)", Api.DENSE_SLOTS, self.simpleName())
            .addCode(createStorage)
            .addStatement("sorter = newSorter()")
            .build());
    addAllocation();
    addLookUps();
    addFrees();
    addLoops();
    pool.addMethod(Code.override(TypeName.INT, "size").addStatement("return slots.size()").build());
    pool.addMethod(
        Code.override(TypeName.INT, "capacity").addStatement("return slots.capacity()").build());
    addMeter();
    addEnsureCapacity();
    addSort();
    addBulkOperations();
    pool.addMethod(
        Code.override(ArrayTypeName.of(long.class), "saveSlots")
            .addStatement("return slots.save()")
            .build());
    pool.addMethod(
        Code.override(TypeName.VOID, "restoreSlots")
            .addAnnotation(Api.RECLAIMS)
            .addParameter(long[].class, "saved")
            .addStatement("$T restored = slots.decode(saved)", Api.DENSE_SLOTS)
            .addCode(restore())
            .build());
    pool.addMethod(
        MethodSpec.methodBuilder("release")
            .addModifiers(Modifier.PRIVATE)
            .returns(boolean.class)
            .addParameter(long.class, "bits")
            .addStatement("int position = slots.free(bits)")
            .addCode(Code.when("position < 0", "return false"))
            .addCode(afterFree())
            .addStatement("return true")
            .build());
    return subject.finish(pool);
  }

  /** Adds a method that gives the null handle if {@code refused}, and its throwing twin. */
  final void addWithTwin(MethodSpec signature, String refused, String exception, CodeBlock body) {
    pool.addMethod(
        signature.toBuilder()
            .addAnnotation(Api.FALLIBLE)
            .addCode(Code.when(refused, "return $T.NULL", handle))
            .addCode(body)
            .build());
    pool.addMethod(
        Code.method(
                handle,
                signature.name() + "OrThrow",
                "As {@code $L}, but throws {@code ExhaustedException} if it is refused.",
                signature.name())
            .addAnnotations(signature.annotations())
            .addParameters(signature.parameters())
            .addCode(Code.when(refused, "throw $L", exception))
            .addCode(body)
            .build());
  }

  private void addLoops() {
    TypeSpec iterator =
        IteratorWriter.write(
            TypeSpec.anonymousClassBuilder(""),
            element,
            CodeBlock.of("$T.this", self),
            elementAt("current", "position"),
            /* reused= */ false);
    pool.addMethod(
        Code.override(IteratorWriter.iteratorOf(element), "iterator")
            .addJavadoc(
                "Visits every object. The loop may free its current element, and may allocate; new"
                    + " objects\n")
            .addJavadoc("are not visited. To free any other, use {@link #freeLater}.\n")
            .addAnnotation(Api.LENDS)
            .addCode("return $L.start();\n", iterator)
            .build());
    ClassName cursor = CursorWriter.nameOf(subject);
    pool.addType(cursor())
        .addMethod(
            Code.method(cursor, "cursor", "A new cursor, for work that makes no garbage. Keep it.")
                .addStatement("return new $T(this)", cursor)
                .build());
  }

  private void addMeter() {
    TypeName text = ClassName.get(String.class);
    pool.addMethod(Code.override(text, "name").addStatement("return slots.name()").build())
        .addMethod(
            Code.override(TypeName.VOID, "setName")
                .addParameter(text, "name")
                .addStatement("slots.setName(name)")
                .build())
        .addMethod(Code.override(text, "unit").addStatement("return $S", "objects").build());
    addFigure("inUse", "size");
    addFigure("limit", "capacity");
    addFigure("peak", "peak");
    addFigure("refusals", "refusals");
  }

  private void addFigure(String name, String ofSlots) {
    pool.addMethod(
        Code.override(TypeName.LONG, name).addStatement("return slots.$L()", ofSlots).build());
  }

  private void addEnsureCapacity() {
    pool.addMethod(
        Code.method(
                TypeName.VOID,
                "ensureCapacity",
                "Grows to this capacity, if it is greater. Handles, refs and marks are as they"
                    + " were.")
            .addParameter(int.class, "capacity")
            .beginControlFlow("if (slots.wouldGrow(capacity))")
            .addCode(grow())
            .addStatement("slots.grow(capacity)")
            .endControlFlow()
            .build());
  }

  private void addSort() {
    TypeName sorterType = ParameterizedTypeName.get(Api.SORTER, element);
    TypeName comparator =
        ParameterizedTypeName.get(
            ClassName.get(Comparator.class), WildcardTypeName.supertypeOf(element));
    TypeSpec.Builder sorter = TypeSpec.anonymousClassBuilder("slots").superclass(sorterType);
    MethodSpec.Builder exchange =
        Code.override(TypeName.VOID, "exchange")
            .addParameter(int.class, "first")
            .addParameter(int.class, "second");
    CodeBlock compared = fillSorter(sorter, exchange);
    sorter
        .addMethod(
            Code.override(TypeName.INT, "compare")
                .addParameter(comparator, "order")
                .addParameter(int.class, "first")
                .addParameter(int.class, "second")
                .addStatement("return order.compare($L)", compared)
                .build())
        .addMethod(exchange.build());
    pool.addField(sorterType, "sorter", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            Code.method(
                    TypeName.VOID,
                    "sort",
                    "Puts the objects in ascending order, for loops and for {@link #at}. Equal ones"
                        + " keep\n"
                        + "their order, and handles stay valid.")
                .addParameter(comparator, "order")
                .addStatement("sorter.sort(order)")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("newSorter")
                .addModifiers(Modifier.PRIVATE)
                .returns(sorterType)
                .addCode("return $L;\n", sorter.build())
                .build());
  }

  private ParameterSpec anyHandle() {
    return ParameterSpec.builder(subject.nullable(handle), "handle").build();
  }

  private void addLookUps() {
    pool.addMethod(
        Code.override(TypeName.BOOLEAN, "isValid")
            .addParameter(anyHandle())
            .addStatement("return slots.find($T.bits(handle)) >= 0", Api.VALUES)
            .build());
    pool.addMethod(
        Code.method(
                element,
                "get",
                "The object of a handle. Throws {@code StaleHandleException} if it is not valid.")
            .addAnnotation(Api.LENDS)
            .addParameter(handle, "handle")
            .addStatement("long bits = $T.bits(handle)", Api.VALUES)
            .addCode(getBody())
            .build());
    pool.addMethod(
        Code.method(
                subject.nullable(element),
                "find",
                "The object of a handle, or null if it is not valid.")
            .addAnnotation(Api.LENDS)
            .addAnnotation(Api.FALLIBLE)
            .addParameter(anyHandle())
            .addStatement("long bits = $T.bits(handle)", Api.VALUES)
            .addStatement("int position = slots.find(bits)")
            .addStatement("return position < 0 ? null : $L", elementAt("bits", "position"))
            .build());
    CodeBlock checkPosition = CodeBlock.of("$T.checkIndex(position, slots.size())", Objects.class);
    pool.addMethod(
        Code.method(
                element,
                "at",
                "The object at a position from 0 to {@code size() - 1}. A free changes positions.")
            .addAnnotation(Api.LENDS)
            .addParameter(int.class, "position")
            .addStatement(checkPosition)
            .addStatement("return $L", elementAt("slots.bitsAt(position)", "position"))
            .build());
    pool.addMethod(
        Code.override(handle, "handleAt")
            .addParameter(int.class, "position")
            .addStatement(checkPosition)
            .addStatement("return new $T(slots.bitsAt(position))", handle)
            .build());
  }

  private void addFrees() {
    pool.addMethod(
        Code.override(TypeName.BOOLEAN, "free")
            .addParameter(anyHandle())
            .addStatement("return release($T.bits(handle))", Api.VALUES)
            .build());
    pool.addMethod(
        Code.override(TypeName.VOID, "freeLater")
            .addParameter(anyHandle())
            .addStatement("slots.freeLater($T.bits(handle))", Api.VALUES)
            .build());
    pool.addMethod(
        Code.override(TypeName.VOID, "flushFrees")
            .beginControlFlow(
                "for (long bits = slots.nextPending(); bits != 0; bits = slots.nextPending())")
            .addStatement("release(bits)")
            .endControlFlow()
            .build());
    pool.addMethod(
        Code.method(
                TypeName.BOOLEAN,
                "removeIf",
                "Frees every object that passes the test, and says whether there was one.")
            .addParameter(
                ParameterizedTypeName.get(
                    ClassName.get(Predicate.class), WildcardTypeName.supertypeOf(element)),
                "test")
            .addStatement("boolean removed = false")
            .beginControlFlow("for ($T element : this)", element)
            .addCode(Code.when("test.test(element)", "removed |= free($L)", handleOfElement()))
            .endControlFlow()
            .addStatement("return removed")
            .build());
  }
}
