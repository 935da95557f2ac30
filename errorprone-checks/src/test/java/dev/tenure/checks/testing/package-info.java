/** Runs javac with Tenure's checks inside the test JVM. */
@NullMarked
package dev.tenure.checks.testing;

import org.jspecify.annotations.NullMarked;
