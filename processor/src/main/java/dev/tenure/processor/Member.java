package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;

/**
 * A record, or one of its components at any depth.
 *
 * @param path the names that lead here; empty for the annotated record itself
 * @param type the declared type
 * @param stored what a leaf, or one element of it, is stored as
 * @param length the number of elements of an array
 * @param children the members of a flat type
 */
record Member(
    List<String> path,
    Shape shape,
    TypeName type,
    TypeName stored,
    int length,
    List<Member> children) {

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
    return new Member(path, shape, type, stored, 1, List.of());
  }

  static Member flat(List<String> path, Shape shape, TypeName type, List<Member> children) {
    return new Member(path, shape, type, TypeName.VOID, 1, children);
  }

  boolean isFlat() {
    return shape == Shape.FLAT_RECORD || shape == Shape.FLAT_CLASS;
  }

  /** This member and all below it, parents first. */
  Stream<Member> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Member::all));
  }

  List<Member> leaves() {
    return all().filter(member -> !member.isFlat()).toList();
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
