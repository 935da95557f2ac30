package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tenure.processor.Member.Shape;
import java.util.List;
import java.util.function.BiConsumer;

/** The arrays of a record's pool, one for each leaf, as the pool itself uses them. */
record Columns(List<Member> leaves) implements Storage {

  /** The suffix keeps a column apart from every other field and variable. */
  static String nameOf(Member leaf) {
    return leaf.getter() + "Column";
  }

  static String zeroOf(Member leaf) {
    if (leaf.shape() == Shape.REFERENCE) {
      return "null";
    }
    return leaf.stored().equals(TypeName.BOOLEAN) ? "false" : "0";
  }

  Columns references() {
    return new Columns(leaves.stream().filter(leaf -> leaf.shape() == Shape.REFERENCE).toList());
  }

  /** A statement for each column, in which {@code $1L} is its name. */
  CodeBlock each(String statement) {
    return each((code, leaf) -> code.addStatement(statement, nameOf(leaf)));
  }

  CodeBlock each(BiConsumer<CodeBlock.Builder, Member> statements) {
    CodeBlock.Builder code = CodeBlock.builder();
    leaves.forEach(leaf -> statements.accept(code, leaf));
    return code.build();
  }

  @Override
  public CodeBlock read(Member leaf) {
    return CodeBlock.of("$L[position]", nameOf(leaf));
  }

  @Override
  public CodeBlock write(Member leaf, CodeBlock value) {
    return CodeBlock.of("$L = $L", read(leaf), value);
  }
}
