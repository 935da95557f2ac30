/** The solver, which takes the instructions in order through branches, loops and try statements. */
@NullMarked
package dev.tenure.checks.flow.control;

import org.jspecify.annotations.NullMarked;
