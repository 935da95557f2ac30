/** Writes the result of a scan as text, SARIF or HTML. */
@NullMarked
package dev.tenure.scan.report;

import org.jspecify.annotations.NullMarked;
