package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import dev.tenure.processor.Member.Shape;
import java.util.Objects;

/**
 * The statements that store {@code value}. All checks come first, so a bad value changes nothing.
 */
final class Assignment {
  private final Storage storage;
  private final CodeBlock.Builder checks = CodeBlock.builder();
  private final CodeBlock.Builder writes = CodeBlock.builder();

  private Assignment(Storage storage) {
    this.storage = storage;
  }

  static CodeBlock of(Member member, Storage storage) {
    Assignment assignment = new Assignment(storage);
    if (mayNotBeNull(member)) {
      assignment.checks.addStatement(
          "$T.requireNonNull(value, $S)",
          Objects.class,
          member.path().isEmpty() ? "value" : member.dotted());
    }
    assignment.store(member, CodeBlock.of("value"));
    return assignment.checks.add(assignment.writes.build()).build();
  }

  private void store(Member member, CodeBlock value) {
    switch (member.shape()) {
      case PRIMITIVE, REFERENCE -> write(member, value);
      case ENUM -> write(member, CodeBlock.of("$L.ordinal()", value));
      case HANDLE -> write(member, CodeBlock.of("$T.bits($L)", Api.VALUES, value));
      case ARRAY -> {
        checks.addStatement(
            "$T.checkLength($L.length, $L, $S)",
            Api.VALUES,
            value,
            member.length(),
            member.dotted());
        writes.beginControlFlow("for (int index = 0; index < $L; index++)", member.length());
        write(member, CodeBlock.of("$L[index]", value));
        writes.endControlFlow();
      }
      case FLAT_RECORD, FLAT_CLASS -> {
        for (Member child : member.children()) {
          String access = member.shape() == Shape.FLAT_RECORD ? "$L.$L()" : "$L.$L";
          store(child, checked(child, CodeBlock.of(access, value, child.name())));
        }
      }
    }
  }

  private CodeBlock checked(Member member, CodeBlock value) {
    if (!mayNotBeNull(member) || member.leaves().isEmpty()) {
      return value;
    }
    String local = member.prefixed("new");
    checks.addStatement(
        "$T $L = $T.requireNonNull($L, $S)",
        member.type(),
        local,
        Objects.class,
        value,
        member.dotted());
    return CodeBlock.of("$L", local);
  }

  private void write(Member leaf, CodeBlock value) {
    writes.addStatement(storage.write(leaf, value));
  }

  private static boolean mayNotBeNull(Member member) {
    return member.isFlat() || member.shape() == Shape.ENUM || member.shape() == Shape.ARRAY;
  }
}
