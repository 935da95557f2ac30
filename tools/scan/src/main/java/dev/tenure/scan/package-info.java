/** The command line of the scanner, which runs the checks on a folder with no build. */
@NullMarked
package dev.tenure.scan;

import org.jspecify.annotations.NullMarked;
