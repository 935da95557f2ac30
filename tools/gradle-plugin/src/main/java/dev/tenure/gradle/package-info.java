/** The Gradle plugin {@code dev.tenure}, which adds the processor and the checks to a project. */
@NullMarked
package dev.tenure.gradle;

import org.jspecify.annotations.NullMarked;
