/** Turns coordinates and imports into jars. */
@NullMarked
package dev.tenure.scan.libraries;

import org.jspecify.annotations.NullMarked;
