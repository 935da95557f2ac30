/** Runs javac and the checks, and keeps what they find as plain data. */
@NullMarked
package dev.tenure.scan.analysis;

import org.jspecify.annotations.NullMarked;
