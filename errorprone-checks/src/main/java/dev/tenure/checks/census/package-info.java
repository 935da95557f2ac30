/** Who calls each method of a compilation, who overrides it, and who touches each field. */
@NullMarked
package dev.tenure.checks.census;

import org.jspecify.annotations.NullMarked;
