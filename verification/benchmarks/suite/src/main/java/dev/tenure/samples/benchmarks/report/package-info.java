/** The command: which rows there are, how they are run, and the tables and chart that result. */
@NullMarked
package dev.tenure.samples.benchmarks.report;

import org.jspecify.annotations.NullMarked;
