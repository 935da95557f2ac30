package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import dev.tenure.processor.Member.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;

/**
 * The statements that store {@code value}. All checks come first, so a bad value changes nothing.
 */
final class Assignment {
  private final Member whole;
  private final Storage storage;
  private final CodeBlock.Builder code = CodeBlock.builder();

  private Assignment(Member whole, Storage storage) {
    this.whole = whole;
    this.storage = storage;
  }

  static CodeBlock of(Member member, Storage storage) {
    Assignment assignment = new Assignment(member, storage);
    assignment.check(member, CodeBlock.of("value"));
    assignment.write(member, CodeBlock.of("value"));
    return assignment.code.build();
  }

  private void check(Member member, CodeBlock source) {
    if (!mayNotBeNull(member) || (member.leaves().isEmpty() && !isWhole(member))) {
      return;
    }
    CodeBlock nonNull =
        CodeBlock.of(
            "$T.requireNonNull($L, $S)",
            Objects.class,
            source,
            member.path().isEmpty() ? "value" : member.dotted());
    CodeBlock value = checked(member, source);
    code.addStatement(
        hasVariable(member) ? CodeBlock.of("$T $L = $L", member.type(), value, nonNull) : nonNull);
    if (member.shape() == Shape.ARRAY) {
      code.addStatement(
          "$T.checkLength($L.length, $L, $S)", Api.VALUES, value, member.length(), member.dotted());
      if (mayNotBeNull(member.element())) {
        code.beginControlFlow("$L", member.loop());
        check(member.element(), partOf(member, value, member.element()));
        code.endControlFlow();
      }
    } else {
      member.children().forEach(child -> check(child, partOf(member, value, child)));
    }
  }

  private void write(Member member, CodeBlock source) {
    if (member.leaves().isEmpty()) {
      return;
    }
    CodeBlock value = checked(member, source);
    switch (member.shape()) {
      case PRIMITIVE, REFERENCE -> store(member, value);
      case ENUM -> store(member, CodeBlock.of("$L.ordinal()", value));
      case HANDLE -> store(member, CodeBlock.of("$T.bits($L)", Api.VALUES, value));
      case ARRAY -> writeArray(member, value);
      case FLAT_RECORD, FLAT_CLASS -> writeChildren(member, value);
    }
  }

  private void writeChildren(Member flat, CodeBlock value) {
    Deque<Member> left = new ArrayDeque<>(flat.children());
    while (!left.isEmpty()) {
      Member child = left.remove();
      CodeBlock part = partOf(flat, value, child);
      Member next = left.peek();
      CodeBlock both =
          next == null ? null : storage.writeBoth(child, part, next, partOf(flat, value, next));
      if (both == null) {
        write(child, part);
      } else {
        code.addStatement(both);
        left.remove();
      }
    }
  }

  private void writeArray(Member array, CodeBlock value) {
    // A call is shorter than a loop, and a method may not pass 64 KiB.
    if (storage.hasSetters() && !isWhole(array)) {
      code.addStatement("this.$L($L)", array.prefixed("set"), array.arguments(value));
      return;
    }
    code.beginControlFlow("$L", array.loop());
    write(array.element(), partOf(array, value, array.element()));
    code.endControlFlow();
  }

  private void store(Member leaf, CodeBlock value) {
    code.addStatement(storage.write(leaf, value));
  }

  private CodeBlock checked(Member member, CodeBlock source) {
    return hasVariable(member) ? CodeBlock.of("$L", member.prefixed("new")) : source;
  }

  /** What is checked inside a loop is fetched again when it is written. */
  private boolean hasVariable(Member member) {
    return mayNotBeNull(member)
        && !isWhole(member)
        && member.dimensions().equals(whole.dimensions());
  }

  private boolean isWhole(Member member) {
    return member.path().equals(whole.path()) && member.dimensions().equals(whole.dimensions());
  }

  private static CodeBlock partOf(Member parent, CodeBlock value, Member child) {
    if (parent.shape() == Shape.ARRAY) {
      return CodeBlock.of("$L[$L]", value, parent.ownIndex());
    }
    MathType math = parent.math();
    if (math != null) {
      return math.read(value, child.name());
    }
    return CodeBlock.of(
        parent.shape() == Shape.FLAT_RECORD ? "$L.$L()" : "$L.$L", value, child.name());
  }

  private static boolean mayNotBeNull(Member member) {
    return !member.isLeaf() || member.shape() == Shape.ENUM;
  }
}
