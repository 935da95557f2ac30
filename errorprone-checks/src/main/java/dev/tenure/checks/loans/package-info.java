/** Which loans have ended, and the uses and escapes that this makes wrong. */
@NullMarked
package dev.tenure.checks.loans;

import org.jspecify.annotations.NullMarked;
