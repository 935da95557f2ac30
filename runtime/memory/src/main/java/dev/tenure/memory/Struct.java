package dev.tenure.memory;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates off-heap views of a record: {@code DrawCommandView} and {@code DrawCommandArray} for a
 * record named {@code DrawCommand}.
 *
 * <p>The layout is the one that a C compiler gives the same members. Components may be primitives,
 * enums (a 4-byte ordinal), handles, flat types, and primitive arrays with a {@link Length}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Struct {}
