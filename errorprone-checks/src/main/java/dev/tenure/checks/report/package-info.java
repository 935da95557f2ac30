/** What the user sees of a fault: its message, its fix and whether a baseline accepts it. */
@NullMarked
package dev.tenure.checks.report;

import org.jspecify.annotations.NullMarked;
