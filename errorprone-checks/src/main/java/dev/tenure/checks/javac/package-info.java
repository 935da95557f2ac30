/** The compiler's side: symbols, annotations, options and the differences between JDK versions. */
@NullMarked
package dev.tenure.checks.javac;

import org.jspecify.annotations.NullMarked;
