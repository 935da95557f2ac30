/** Reads the coordinates of libraries from build files, as text. */
@NullMarked
package dev.tenure.scan.builds;

import org.jspecify.annotations.NullMarked;
