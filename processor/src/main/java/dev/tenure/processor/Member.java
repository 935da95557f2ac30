package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record, or one of its components at any depth.
 *
 * @param path the names that lead here; empty for the annotated record itself
 * @param type the declared type
 * @param stored what a leaf, or one element of it, is stored as
 * @param length the number of elements of an array
 * @param children the members of a flat type, or an array's one element, which has the array's path
 * @param dimensions the lengths of the arrays around this member, outermost first
 */
record Member(
    List<String> path,
    Shape shape,
    TypeName type,
    TypeName stored,
    int length,
    List<Member> children,
    List<Integer> dimensions) {

  enum Shape {
    PRIMITIVE,
    ENUM,
    HANDLE,
    REFERENCE,
    ARRAY,
    FLAT_RECORD,
    FLAT_CLASS
  }

  static Member leaf(List<String> path, Shape shape, TypeName type, TypeName stored) {
    return new Member(path, shape, type, stored, 1, List.of(), List.of());
  }

  static Member flat(List<String> path, Shape shape, TypeName type, List<Member> children) {
    return new Member(path, shape, type, TypeName.VOID, 1, children, List.of());
  }

  static Member array(TypeName type, int length, Member element) {
    return new Member(
        element.path,
        Shape.ARRAY,
        type,
        element.stored,
        length,
        List.of(element.inArrayOf(length)),
        List.of());
  }

  private Member inArrayOf(int outerLength) {
    return new Member(
        path,
        shape,
        type,
        stored,
        length,
        children.stream().map(child -> child.inArrayOf(outerLength)).toList(),
        Stream.concat(Stream.of(outerLength), dimensions.stream()).toList());
  }

  boolean isLeaf() {
    return !isFlat() && shape != Shape.ARRAY;
  }

  boolean isIndexed() {
    return !dimensions.isEmpty();
  }

  /** How many of this member one record holds, or {@code Long.MAX_VALUE} if that is too many. */
  long count() {
    return (long) dimensions.stream().mapToDouble(Integer::doubleValue).reduce(1, (a, b) -> a * b);
  }

  /** The element of an array. */
  Member element() {
    return children.get(0);
  }

  Member child(String name) {
    return children.stream().filter(child -> child.name().equals(name)).findFirst().orElseThrow();
  }

  /** The matrix or quaternion that this is, or null. */
  @Nullable MathType math() {
    return shape == Shape.FLAT_CLASS ? MathType.of(rawType()) : null;
  }

  /** The leaf for a JOML matrix's properties, if they are stored. */
  @Nullable Member properties() {
    MathType math = math();
    return math != null && children.size() > math.elements().size()
        ? child(MathType.PROPERTIES)
        : null;
  }

  /** The variable for each of the dimensions: {@code index}, {@code index2} and so on. */
  List<String> indices() {
    return IntStream.range(0, dimensions.size()).mapToObj(Member::indexName).toList();
  }

  /** The variable that counts an array's own elements. */
  String ownIndex() {
    return indexName(dimensions.size());
  }

  /** The head of a loop over an array's elements. */
  CodeBlock loop() {
    return CodeBlock.of("for (int $1L = 0; $1L < $2L; $1L++)", ownIndex(), length);
  }

  /** The arguments of a call to an accessor: the indices, and then these. */
  CodeBlock arguments(CodeBlock... more) {
    return Stream.concat(indices().stream().map(CodeBlock::of), Stream.of(more))
        .collect(CodeBlock.joining(", "));
  }

  boolean isFlat() {
    return shape == Shape.FLAT_RECORD || shape == Shape.FLAT_CLASS;
  }

  /** This member and all below it, parents first. */
  Stream<Member> all() {
    List<Member> all = new ArrayList<>();
    addAll(all);
    return all.stream();
  }

  private void addAll(List<Member> all) {
    all.add(this);
    for (Member child : children) {
      child.addAll(all);
    }
  }

  List<Member> leaves() {
    return all().filter(Member::isLeaf).toList();
  }

  /** The class of an enum, a handle or a flat type. */
  ClassName rawType() {
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) type;
  }

  String name() {
    return path.get(path.size() - 1);
  }

  /** As in {@code position.x}. */
  String dotted() {
    return String.join(".", path);
  }

  /** As in {@code positionX}. */
  String getter() {
    return camel(path.get(0), path.subList(1, path.size()));
  }

  /** As in {@code setPositionX}, for the prefix "set". */
  String prefixed(String prefix) {
    return camel(prefix, path);
  }

  private static String indexName(int depth) {
    return depth == 0 ? "index" : "index" + (depth + 1);
  }

  private static String camel(String first, List<String> rest) {
    StringBuilder name = new StringBuilder(first);
    for (String word : rest) {
      int initial = word.codePointAt(0);
      name.appendCodePoint(Character.toUpperCase(initial))
          .append(word, Character.charCount(initial), word.length());
    }
    return name.toString();
  }
}
