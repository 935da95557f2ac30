package dev.tenure.processor;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A vector, quaternion, colour or matrix of JOML, libGDX or jMonkeyEngine, as a shader sees it.
 *
 * @param columns 1 unless it is a matrix
 * @param elements column by column, in the order x, y, z, w or r, g, b, a
 */
record Grid(int columns, int rows, List<Member> elements) {
  private static final List<String> LIBRARIES =
      List.of("org.joml.", "com.badlogic.gdx.", "com.jme3.");
  private static final List<List<String>> ORDERS =
      List.of(
          List.of("x", "y"),
          List.of("x", "y", "z"),
          List.of("x", "y", "z", "w"),
          List.of("r", "g", "b", "a"));

  /** Null for any other member. */
  static @Nullable Grid of(Member member) {
    MathType math = member.math();
    if (math != null) {
      return new Grid(math.columns(), math.rows(), childrenOf(member, math.elements()));
    }
    if (member.shape() != Member.Shape.FLAT_CLASS
        || LIBRARIES.stream().noneMatch(member.rawType().canonicalName()::startsWith)
        || !isUniform(member.children())) {
      return null;
    }
    Set<String> names = member.children().stream().map(Member::name).collect(Collectors.toSet());
    for (List<String> order : ORDERS) {
      if (names.equals(Set.copyOf(order))) {
        return new Grid(1, order.size(), childrenOf(member, order));
      }
    }
    return null;
  }

  /** Whether the members are all the same primitive. */
  static boolean isUniform(List<Member> members) {
    return members.stream().allMatch(member -> member.shape() == Member.Shape.PRIMITIVE)
        && members.stream().map(member -> member.stored().withoutAnnotations()).distinct().count()
            == 1;
  }

  List<Member> column(int index) {
    return elements.subList(index * rows, (index + 1) * rows);
  }

  private static List<Member> childrenOf(Member member, List<String> names) {
    return names.stream().map(member::child).toList();
  }
}
