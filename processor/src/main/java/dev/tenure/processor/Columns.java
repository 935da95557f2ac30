package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import dev.tenure.processor.Member.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The arrays of a record's pool, one for each leaf, as the pool itself uses them. A leaf inside an
 * inline array has a run of entries for each object.
 */
record Columns(List<Member> leaves) implements Storage {

  /** The suffix keeps a column apart from every other field and variable. */
  static String nameOf(Member leaf) {
    return leaf.getter() + "Column";
  }

  /** An expression for the entries that so many objects take. */
  static String entries(Member leaf, String objects) {
    return leaf.isIndexed() ? objects + " * " + leaf.count() : objects;
  }

  /** The length of a column for {@code capacity} objects. */
  static CodeBlock length(Member leaf) {
    return leaf.isIndexed()
        ? CodeBlock.of("$T.columnLength(capacity, $L)", Api.VALUES, leaf.count())
        : CodeBlock.of("capacity");
  }

  /** The leaf's entry for the object at a position, and the accessor's indices. */
  static CodeBlock entry(Member leaf, String position) {
    StringBuilder index = new StringBuilder(entries(leaf, position));
    long step = leaf.count();
    for (int i = 0; i < leaf.dimensions().size(); i++) {
      step /= leaf.dimensions().get(i);
      index.append(" + ").append(leaf.indices().get(i)).append(step == 1 ? "" : " * " + step);
    }
    return CodeBlock.of("$L[$L]", nameOf(leaf), index);
  }

  Columns references() {
    return new Columns(leaves.stream().filter(leaf -> leaf.shape() == Shape.REFERENCE).toList());
  }

  /** Zeroes the object at {@code position}. */
  CodeBlock zero() {
    return each(
        (code, leaf) -> {
          if (leaf.isIndexed()) {
            code.addStatement(
                "$T.fill($L, $L, $L, $L)",
                Arrays.class,
                nameOf(leaf),
                entries(leaf, "position"),
                entries(leaf, "(position + 1)"),
                zeroOf(leaf));
          } else {
            code.addStatement(write(leaf, CodeBlock.of(zeroOf(leaf))));
          }
        });
  }

  /** Copies the object at {@code last} to {@code position}. */
  CodeBlock moveLast() {
    return each(
        (code, leaf) -> {
          if (leaf.isIndexed()) {
            code.addStatement(
                "$1T.arraycopy($2L, last * $3L, $2L, position * $3L, $3L)",
                System.class,
                nameOf(leaf),
                leaf.count());
          } else {
            code.addStatement("$1L[position] = $1L[last]", nameOf(leaf));
          }
        });
  }

  /** Exchanges the objects at {@code first} and {@code second}. */
  CodeBlock exchange() {
    return each(
        (code, leaf) -> {
          String offset = leaf.isIndexed() ? " + i" : "";
          if (leaf.isIndexed()) {
            code.beginControlFlow("for (int i = 0; i < $L; i++)", leaf.count());
          }
          code.add(
              "$1T $2L = $3L[$4L];\n$3L[$4L] = $3L[$5L];\n$3L[$5L] = $2L;\n",
              leaf.stored(),
              leaf.prefixed("old") + "Value",
              nameOf(leaf),
              entries(leaf, "first") + offset,
              entries(leaf, "second") + offset);
          if (leaf.isIndexed()) {
            code.endControlFlow();
          }
        });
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
    return entry(leaf, "position");
  }

  @Override
  public CodeBlock write(Member leaf, CodeBlock value) {
    return CodeBlock.of("$L = $L", read(leaf), value);
  }

  @Override
  public boolean hasSetters() {
    return false;
  }

  private static String zeroOf(Member leaf) {
    if (leaf.shape() == Shape.REFERENCE) {
      return "null";
    }
    return switch (leaf.stored().toString()) {
      case "boolean" -> "false";
      case "byte", "short", "char" -> "(" + leaf.stored() + ") 0";
      default -> "0";
    };
  }
}
