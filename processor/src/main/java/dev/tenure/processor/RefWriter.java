package dev.tenure.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the ref of a pooled record.
 *
 * <p>A ref tests the pool's move count at each access. In a loop that frees nothing the JIT folds
 * that test and removes the ref, which leaves plain array code. Only a cursor and a sort move a ref
 * to another object.
 */
final class RefWriter implements Storage {
  private static final String MOVE =
      "this.bits = bits;\nthis.position = position;\nthis.moves = pool.slots.moves();\n";

  private final Subject subject;
  private final Member root;
  private final String locate;

  RefWriter(Subject subject, Member root) {
    this.subject = subject;
    this.root = root;
    List<String> getters = root.all().skip(1).map(Member::getter).toList();
    String name = "locate";
    while (getters.contains(name)) {
      name += "Object";
    }
    locate = name;
  }

  TypeSpec write() {
    ClassName pool = subject.generated("Pool");
    ClassName handle = subject.generated("Handle");
    TypeSpec.Builder ref =
        TypeSpec.classBuilder(subject.generated("Ref"))
            .addJavadoc(
                "Reads and writes one {@code $L} in its pool.\n\n", subject.name().simpleName())
            .addJavadoc(
                "<p>A ref follows its object while others are freed, and throws {@code"
                    + " StaleHandleException}\n")
            .addJavadoc("once its own is gone. Do not store it; store {@link #toHandle}.\n")
            .addAnnotation(Api.VIEW)
            .addField(pool, "pool", Modifier.FINAL)
            .addField(long.class, "bits")
            .addField(int.class, "position", Modifier.PRIVATE)
            .addField(long.class, "moves", Modifier.PRIVATE)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("A ref that is on no object yet.\n")
                    .addParameter(pool, "pool")
                    .addStatement("this.pool = pool")
                    .addStatement("this.moves = -1L")
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(pool, "pool")
                    .addParameter(long.class, "bits")
                    .addParameter(int.class, "position")
                    .addStatement("this.pool = pool")
                    .addCode(MOVE)
                    .build())
            .addMethod(
                MethodSpec.methodBuilder("moveTo")
                    .addModifiers(Modifier.FINAL)
                    .returns(subject.generated("Ref"))
                    .addParameter(long.class, "bits")
                    .addParameter(int.class, "position")
                    .addCode(MOVE)
                    .addStatement("return this")
                    .build());
    new Accessors(ref, this).addAll(root);
    ref.addMethod(
        Code.method(handle, "toHandle", "The handle of this object, which may be kept.")
            .addStatement("return new $T(bits)", handle)
            .build());
    if (ref.build().methodSpecs().stream()
        .noneMatch(method -> method.name().equals("toHandleBits"))) {
      ref.addMethod(toHandleBits("bits"));
    }
    addObjectMethods(ref);
    ref.addMethod(
        MethodSpec.methodBuilder(locate)
            .addJavadoc(
                "The object's position, looked up again only if something has moved since.\n")
            .addModifiers(Modifier.PRIVATE)
            .returns(int.class)
            .addStatement(
                "return pool.slots.moves() == moves ? position : pool.slots.follow(bits, moves)")
            .build());
    return subject.finish(ref);
  }

  static MethodSpec toHandleBits(String bits) {
    return Code.method(
            TypeName.LONG, "toHandleBits", "The bits of this object's handle, with no new object.")
        .addStatement("return $L", bits)
        .build();
  }

  private void addObjectMethods(TypeSpec.Builder ref) {
    ClassName self = subject.generated("Ref");
    ref.addMethod(
        Code.override(TypeName.BOOLEAN, "equals")
            .addJavadoc("Whether the other is a ref to the same object of the same pool.\n")
            .addAnnotation(Code.suppressWarnings(List.of("ReferenceEquality")))
            .addParameter(subject.nullable(ClassName.OBJECT), "other")
            .addStatement(
                "return other instanceof $T ref && ref.pool == pool && ref.bits == bits", self)
            .build());
    ref.addMethod(
        Code.override(TypeName.INT, "hashCode")
            .addStatement("return $T.hashCode(bits)", Long.class)
            .build());
    ref.addMethod(
        Code.override(ClassName.get(String.class), "toString")
            .addStatement("return $S + $T.describe(bits)", self.simpleName(), Api.VALUES)
            .build());
  }

  @Override
  public CodeBlock read(Member leaf) {
    return CodeBlock.of("pool.$L", Columns.entry(leaf, locate + "()"));
  }

  @Override
  public CodeBlock write(Member leaf, CodeBlock value) {
    return CodeBlock.of("pool.$L = $L", Columns.entry(leaf, "at"), value);
  }

  @Override
  public void beginRead(MethodSpec.Builder method, Member member) {
    begin(method, "reads", member);
  }

  @Override
  public void beginWrite(MethodSpec.Builder method, Member member) {
    begin(method, "writes", member);
    if (writesColumn(member)) {
      method.addStatement("int at = $L()", locate);
    }
  }

  /** An array inside the member is written by its own setter. */
  private static boolean writesColumn(Member member) {
    return member.isLeaf()
        || member.children().stream()
            .anyMatch(child -> child.shape() != Member.Shape.ARRAY && writesColumn(child));
  }

  private void begin(MethodSpec.Builder method, String access, Member member) {
    List<String> columns = member.leaves().stream().map(Member::dotted).toList();
    if (columns.isEmpty()) {
      method.addStatement("$L()", locate); // No column is touched, but a stale ref still throws.
    }
    method.addAnnotation(
        AnnotationSpec.builder(Api.COLUMN_ACCESS)
            .addMember("type", "$T.class", subject.name())
            .addMember(access, Code.strings(columns))
            .build());
  }
}
