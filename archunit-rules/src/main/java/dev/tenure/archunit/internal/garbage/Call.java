package dev.tenure.archunit.internal.garbage;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method, with what its caller knows of the arguments. Both maps go by position; the receiver is
 * 0.
 *
 * @param truths the arguments that are constants: true, false, or null, which counts as false
 * @param shapes the arguments of which more is known than the parameter's type says
 */
record Call(Method method, Map<Integer, Boolean> truths, Map<Integer, Set<Shape>> shapes) {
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

  static Call of(Method method) {
    return new Call(method, Map.of(), Map.of());
  }
}
