package dev.tenure.archunit.internal.garbage;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method, with what its caller knows of the arguments. Arguments go by position; the receiver is
 * 0. It is no record because it is the key of most caches, and so keeps its hash.
 */
final class Call {
  /**
   * What an object may be.
   *
   * @param exact whether it is of this very class, and not of a subclass
   * @param lambda where it was made, if it is a lambda or a method reference
   */
  record Shape(String type, boolean exact, @Nullable Place lambda) {
    static Shape exactly(String type) {
      return new Shape(type, true, null);
    }

    static Shape some(String type) {
      return new Shape(type, false, null);
    }
  }

  private final Method method;
  private final Map<Integer, Boolean> truths;
  private final Map<Integer, Set<Shape>> shapes;
  private final int hash;

  Call(Method method, Map<Integer, Boolean> truths, Map<Integer, Set<Shape>> shapes) {
    this.method = method;
    this.truths = truths;
    this.shapes = shapes;
    this.hash = Objects.hash(method, truths, shapes);
  }

  static Call of(Method method) {
    return new Call(method, Map.of(), Map.of());
  }

  Method method() {
    return method;
  }

  /** The arguments that are constants: true, false, or null, which counts as false. */
  Map<Integer, Boolean> truths() {
    return truths;
  }

  /** The arguments of which more is known than the parameter's type says. */
  Map<Integer, Set<Shape>> shapes() {
    return shapes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Call call
        && hash == call.hash
        && method.equals(call.method)
        && truths.equals(call.truths)
        && shapes.equals(call.shapes);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
