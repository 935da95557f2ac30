/** One class for each invariant, which turns what the roles show into violations. Not API. */
@NullMarked
package dev.tenure.archunit.internal.rules;

import org.jspecify.annotations.NullMarked;
