/**
 * Infers each method's contract from its body, callees first, and keeps it beside the class file.
 */
@NullMarked
package dev.tenure.checks.summary;

import org.jspecify.annotations.NullMarked;
