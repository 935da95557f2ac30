/** The ring between real threads: jcstress races and a long soak. */
@NullMarked
package dev.tenure.samples.stress;

import org.jspecify.annotations.NullMarked;
