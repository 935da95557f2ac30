/** Two systems in the wrong order: this compiles, and breaks an architecture rule. */
@NullMarked
package dev.tenure.samples.demo.lagging;

import org.jspecify.annotations.NullMarked;
