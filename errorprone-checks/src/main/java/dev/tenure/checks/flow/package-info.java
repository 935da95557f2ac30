/**
 * The solver. It runs the IR forward with every fact under a guard, the set of paths on which it
 * holds, so joins lose nothing and no state is ever copied.
 */
@NullMarked
package dev.tenure.checks.flow;

import org.jspecify.annotations.NullMarked;
