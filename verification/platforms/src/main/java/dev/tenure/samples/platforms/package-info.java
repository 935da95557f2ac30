/** A small game that must print the same on a JVM, as Android's tools leave it, and on the web. */
@NullMarked
package dev.tenure.samples.platforms;

import org.jspecify.annotations.NullMarked;
