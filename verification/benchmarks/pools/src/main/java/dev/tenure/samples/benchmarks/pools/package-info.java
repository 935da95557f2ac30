/** Objects of six floats, swept, replaced and looked up in each library. Runs on Java 17. */
@NullMarked
package dev.tenure.samples.benchmarks.pools;

import org.jspecify.annotations.NullMarked;
