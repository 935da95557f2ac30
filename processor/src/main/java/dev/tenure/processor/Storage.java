package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import org.jspecify.annotations.Nullable;

/**
 * Where accessors keep the leaves of a record. Inside arrays, a leaf is the one at its {@link
 * Member#indices}.
 */
interface Storage {
  /** An expression of the leaf's stored type. */
  CodeBlock read(Member leaf);

  /** A statement, without its semicolon, that stores a value of the leaf's stored type. */
  CodeBlock write(Member leaf, CodeBlock value);

  /** One statement that stores two members, or null if they take one each. */
  default @Nullable CodeBlock writeBoth(
      Member first, CodeBlock firstValue, Member second, CodeBlock secondValue) {
    return null;
  }

  /** Whether code that uses this storage can call the setters. */
  default boolean hasSetters() {
    return true;
  }

  /** Starts a method that reads all of a member. */
  default void beginRead(MethodSpec.Builder method, Member member) {}

  /** Starts a method that writes all of a member. */
  default void beginWrite(MethodSpec.Builder method, Member member) {}

  /** Adds the fields and methods that the code written so far uses. */
  default void addHelpers(TypeSpec.Builder owner) {}
}
