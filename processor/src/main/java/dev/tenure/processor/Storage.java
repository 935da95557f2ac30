package dev.tenure.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;

/**
 * Where accessors keep the leaves of a record. Inside arrays, a leaf is the one at its {@link
 * Member#indices}.
 */
interface Storage {
  /** An expression of the leaf's stored type. */
  CodeBlock read(Member leaf);

  /** A statement, without its semicolon, that stores a value of the leaf's stored type. */
  CodeBlock write(Member leaf, CodeBlock value);

  /** Whether code that uses this storage can call the setters. */
  default boolean hasSetters() {
    return true;
  }

  /** Starts a method that reads all of a member. */
  default void beginRead(MethodSpec.Builder method, Member member) {}

  /** Starts a method that writes all of a member. */
  default void beginWrite(MethodSpec.Builder method, Member member) {}
}
