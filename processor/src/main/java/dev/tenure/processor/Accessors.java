package dev.tenure.processor;

import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenure.processor.Member.Shape;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Writes the getters and setters that refs and struct views have in common. Those of a member
 * inside arrays take an index for each, so an element's are overloads of its array's.
 */
final class Accessors {
  private final TypeSpec.Builder owner;
  private final Storage storage;

  Accessors(TypeSpec.Builder owner, Storage storage) {
    this.owner = owner;
    this.storage = storage;
  }

  /** The owner must have all its fields by now; see {@link ConstantTables}. */
  void addAll(Member root) {
    ConstantTables tables = new ConstantTables(root);
    List<Member> members = root.all().skip(1).toList();
    Set<String> setters = members.stream().map(member -> member.prefixed("set")).collect(toSet());
    // Setting one element would leave a matrix with properties that it no longer has.
    Set<Member> readOnly =
        members.stream()
            .filter(member -> member.properties() != null)
            .flatMap(matrix -> matrix.children().stream())
            .collect(toSet());
    for (Member member : members) {
      addGetter(member, tables);
      if (member.shape() == Shape.FLAT_CLASS) {
        addGetterWithDestination(member);
      }
      if (!readOnly.contains(member)) {
        addSetter(member, accessor(member, TypeName.VOID, member.prefixed("set"), "Sets $L."));
      }
      if (member.shape() == Shape.HANDLE && !setters.contains(member.prefixed("set") + "Bits")) {
        addBitsAccessors(member);
      }
    }
    MethodSpec.Builder toRecord =
        Code.method(root.type(), "toRecord", "A copy of every component, which may be kept.");
    storage.beginRead(toRecord, root);
    owner.addMethod(toRecord.addStatement("return $L", valueOf(root, tables)).build());
    addSetter(root, Code.method(TypeName.VOID, "copyFrom", "Sets every component."));
    storage.addHelpers(owner);
    tables.addTo(owner);
  }

  /** Starts a method that takes and checks the member's indices. The Javadoc's {@code $L} is it. */
  private static MethodSpec.Builder accessor(
      Member member, TypeName result, String name, String javadoc) {
    String described = (member.isIndexed() ? "one <i>" : "<i>") + member.dotted() + "</i>";
    MethodSpec.Builder method = Code.method(result, name, javadoc, described);
    for (int i = 0; i < member.dimensions().size(); i++) {
      String index = member.indices().get(i);
      method
          .addParameter(int.class, index)
          .addStatement("$T.checkIndex($L, $L)", Objects.class, index, member.dimensions().get(i));
    }
    return method;
  }

  private void addGetter(Member member, ConstantTables tables) {
    MethodSpec.Builder getter =
        accessor(
            member,
            member.type(),
            member.getter(),
            member.isLeaf() ? "The value of $L." : "A copy of $L.");
    storage.beginRead(getter, member);
    if (member.shape() == Shape.REFERENCE) {
      // The column holds only what the setter took, or the null of a zeroed object.
      getter.addAnnotation(Code.suppressWarnings(List.of("unchecked", "NullAway")));
    }
    if (member.shape() == Shape.ARRAY) {
      Member element = member.element();
      TypeName erased = element.type().withoutAnnotations();
      if (element.type() instanceof ParameterizedTypeName generic) {
        erased = generic.rawType();
        getter.addAnnotation(Code.suppressWarnings(List.of("rawtypes", "unchecked")));
      }
      getter
          .addStatement("$T copy = new $T[$L]", member.type(), erased, member.length())
          .beginControlFlow("$L", member.loop())
          .addStatement("copy[$L] = $L", member.ownIndex(), call(element))
          .endControlFlow();
    }
    owner.addMethod(getter.addStatement("return $L", valueOf(member, tables)).build());
  }

  private void addGetterWithDestination(Member member) {
    MethodSpec.Builder getter =
        accessor(
                member,
                member.type(),
                member.getter(),
                "Copies $L into {@code dest} and returns that.")
            .addParameter(member.type(), "dest");
    storage.beginRead(getter, member);
    MathType math = member.math();
    if (math == null) {
      for (Member field : member.children()) {
        getter.addStatement("dest.$L = $L", field.name(), storage.read(field));
      }
    } else {
      getter.addCode(math.fillDest(element -> storage.read(member.child(element))));
    }
    Member properties = member.properties();
    if (properties != null) {
      getter.addStatement("dest.assume($L)", storage.read(properties));
    }
    owner.addMethod(getter.addStatement("return dest").build());
  }

  /** A handle is an object until the JIT removes it, and its bits never are. */
  private void addBitsAccessors(Member handle) {
    MethodSpec.Builder getter =
        accessor(handle, TypeName.LONG, handle.getter() + "Bits", "The bits of the handle in $L.");
    storage.beginRead(getter, handle);
    owner.addMethod(getter.addStatement("return $L", storage.read(handle)).build());
    MethodSpec.Builder setter =
        accessor(
                handle,
                TypeName.VOID,
                handle.prefixed("set") + "Bits",
                "Sets $L to the handle with these bits.")
            .addParameter(long.class, "value");
    storage.beginWrite(setter, handle);
    owner.addMethod(setter.addStatement(storage.write(handle, CodeBlock.of("value"))).build());
  }

  private void addSetter(Member member, MethodSpec.Builder setter) {
    storage.beginWrite(setter, member);
    owner.addMethod(
        setter
            .addParameter(member.type(), "value")
            .addCode(Assignment.of(member, storage))
            .build());
  }

  private CodeBlock valueOf(Member member, ConstantTables tables) {
    return switch (member.shape()) {
      case PRIMITIVE -> storage.read(member);
      case ARRAY -> CodeBlock.of("copy");
      case REFERENCE ->
          member.type().withoutAnnotations().equals(ClassName.OBJECT)
              ? storage.read(member)
              : CodeBlock.of("($T) $L", member.type(), storage.read(member));
      case ENUM ->
          CodeBlock.of(
              "$T.constant($L, $L)", Api.VALUES, tables.nameOf(member), storage.read(member));
      case HANDLE -> construct(member, storage.read(member));
      case FLAT_CLASS -> call(member, construct(member, CodeBlock.of("")));
      case FLAT_RECORD ->
          construct(
              member,
              member.children().stream().map(Accessors::call).collect(CodeBlock.joining(",$W")));
    };
  }

  // "this." because a component may be named yield.
  private static CodeBlock call(Member member, CodeBlock... more) {
    return CodeBlock.of("this.$L($L)", member.getter(), member.arguments(more));
  }

  private static CodeBlock construct(Member member, CodeBlock arguments) {
    String diamond = member.type() instanceof ParameterizedTypeName ? "<>" : "";
    return CodeBlock.of("new $T$L($L)", member.rawType(), diamond, arguments);
  }
}
