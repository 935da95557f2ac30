/** The file of findings that a code base already has, so that only new ones fail its build. */
@NullMarked
package dev.tenure.checks.baseline;

import org.jspecify.annotations.NullMarked;
