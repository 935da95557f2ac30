/** What a call does: it applies a contract, runs a lambda in place, or throws. */
@NullMarked
package dev.tenure.checks.flow.calls;

import org.jspecify.annotations.NullMarked;
