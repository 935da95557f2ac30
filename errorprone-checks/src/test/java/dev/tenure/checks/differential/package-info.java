/** Compares the checks with checked mode on generated programs. */
@NullMarked
package dev.tenure.checks.differential;

import org.jspecify.annotations.NullMarked;
