/** The checks by name, and their findings as plain data, for whichever tool runs them. */
@NullMarked
package dev.tenure.checks.suite;

import org.jspecify.annotations.NullMarked;
