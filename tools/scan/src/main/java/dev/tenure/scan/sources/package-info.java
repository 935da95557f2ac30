/** Finds the files of a project, and decides which sources are compiled together. */
@NullMarked
package dev.tenure.scan.sources;

import org.jspecify.annotations.NullMarked;
