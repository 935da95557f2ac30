/**
 * What the imported code does: its calls, what they reach and where values go. It knows nothing of
 * engines, and is not API.
 *
 * <p>ArchUnit's model says what a type is, but has no values and folds lambdas into their method.
 * So the class files that ArchUnit imported are read once more, with ASM.
 */
@NullMarked
package dev.tenure.archunit.internal.program;

import org.jspecify.annotations.NullMarked;
