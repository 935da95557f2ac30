/** The tour that {@code mvn -q -Pdemo package} gives. Each step fails unless it really happened. */
@NullMarked
package dev.tenure.samples.demo;

import org.jspecify.annotations.NullMarked;
