/** Objects, the sets of paths on which a variable holds each, and where the solver stands. */
@NullMarked
package dev.tenure.checks.flow.values;

import org.jspecify.annotations.NullMarked;
