package dev.tenure.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenure.processor.Member.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes the getters and setters that refs and struct views have in common. */
final class Accessors {
  private final TypeSpec.Builder owner;
  private final Storage storage;
  private final Map<ClassName, String> constantTables = new HashMap<>();

  Accessors(TypeSpec.Builder owner, Storage storage) {
    this.owner = owner;
    this.storage = storage;
  }

  void addAll(Member root) {
    for (Member member : root.all().skip(1).toList()) {
      addGetter(member);
      if (member.shape() == Shape.FLAT_CLASS) {
        addGetterWithDestination(member);
      } else if (member.shape() == Shape.ARRAY) {
        addElementAccessors(member);
      }
      addSetter(
          member,
          Code.method(
              TypeName.VOID, member.prefixed("set"), "Sets {@link #$L()}.", member.getter()));
    }
    MethodSpec.Builder toRecord =
        Code.method(root.type(), "toRecord", "A copy of every component, which may be kept.");
    storage.beginRead(toRecord, root);
    owner.addMethod(toRecord.addStatement("return $L", valueOf(root)).build());
    addSetter(root, Code.method(TypeName.VOID, "copyFrom", "Sets every component."));
  }

  private void addGetter(Member member) {
    boolean copies = member.isFlat() || member.shape() == Shape.ARRAY;
    MethodSpec.Builder getter =
        Code.method(
            member.type(),
            member.getter(),
            copies ? "A copy of {@code $L}." : "The value of {@code $L}.",
            member.dotted());
    storage.beginRead(getter, member);
    if (member.shape() == Shape.REFERENCE) {
      // The column holds only what the setter took, or the null of a zeroed object.
      getter.addAnnotation(Code.suppressWarnings(List.of("unchecked", "NullAway")));
    }
    if (member.shape() == Shape.ARRAY) {
      getter
          .addStatement("$T copy = new $T[$L]", member.type(), member.stored(), member.length())
          .beginControlFlow("for (int index = 0; index < copy.length; index++)")
          .addStatement("copy[index] = $L", storage.read(member))
          .endControlFlow()
          .addStatement("return copy");
    } else {
      getter.addStatement("return $L", valueOf(member));
    }
    owner.addMethod(getter.build());
  }

  private void addGetterWithDestination(Member member) {
    MethodSpec.Builder getter =
        Code.method(
                member.type(),
                member.getter(),
                "Copies {@link #$L()} into {@code dest} and returns that.",
                member.getter())
            .addParameter(member.type(), "dest");
    storage.beginRead(getter, member);
    for (Member field : member.children()) {
      getter.addStatement("dest.$L = $L", field.name(), storage.read(field));
    }
    owner.addMethod(getter.addStatement("return dest").build());
  }

  private void addElementAccessors(Member array) {
    CodeBlock check = CodeBlock.of("$T.checkIndex(index, $L)", Objects.class, array.length());
    owner.addMethod(
        Code.method(
                array.stored(),
                array.getter(),
                "One of the $L elements of {@link #$L()}.",
                array.length(),
                array.getter())
            .addParameter(int.class, "index")
            .addStatement(check)
            .addStatement("return $L", storage.read(array))
            .build());
    owner.addMethod(
        Code.method(
                TypeName.VOID,
                array.prefixed("set"),
                "Sets one element of {@link #$L()}.",
                array.getter())
            .addParameter(int.class, "index")
            .addParameter(array.stored(), "value")
            .addStatement(check)
            .addStatement(storage.write(array, CodeBlock.of("value")))
            .build());
  }

  private void addSetter(Member member, MethodSpec.Builder setter) {
    storage.beginWrite(setter, member);
    owner.addMethod(
        setter
            .addParameter(member.type(), "value")
            .addCode(Assignment.of(member, storage))
            .build());
  }

  private CodeBlock valueOf(Member member) {
    return switch (member.shape()) {
      case PRIMITIVE, ARRAY -> storage.read(member);
      case REFERENCE ->
          member.type().withoutAnnotations().equals(ClassName.OBJECT)
              ? storage.read(member)
              : CodeBlock.of("($T) $L", member.type(), storage.read(member));
      case ENUM ->
          CodeBlock.of(
              "$T.constant($L, $L)",
              Api.VALUES,
              constantTable(member.rawType()),
              storage.read(member));
      case HANDLE -> construct(member, storage.read(member));
      case FLAT_CLASS ->
          CodeBlock.of("this.$L($L)", member.getter(), construct(member, CodeBlock.of("")));
      // "this." because a component may be named yield.
      case FLAT_RECORD ->
          construct(
              member,
              member.children().stream()
                  .map(child -> CodeBlock.of("this.$L()", child.getter()))
                  .collect(CodeBlock.joining(",$W")));
    };
  }

  private static CodeBlock construct(Member member, CodeBlock arguments) {
    String diamond = member.type() instanceof ParameterizedTypeName ? "<>" : "";
    return CodeBlock.of("new $T$L($L)", member.rawType(), diamond, arguments);
  }

  /** The field that holds an enum's constants, since {@code values()} copies them at each call. */
  private String constantTable(ClassName type) {
    String name = constantTables.get(type);
    if (name == null) {
      name = type.simpleName().toUpperCase(Locale.ROOT) + "_VALUES";
      if (constantTables.containsValue(name)) {
        name += constantTables.size();
      }
      constantTables.put(type, name);
      owner.addField(
          FieldSpec.builder(
                  ArrayTypeName.of(type), name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .initializer("$T.values()", type)
              .build());
    }
    return name;
  }
}
