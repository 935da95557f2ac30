/** The vocabulary of lifetimes: who lends, what is borrowed and when it is reclaimed. */
@NullMarked
package dev.tenure.lifetime;

import org.jspecify.annotations.NullMarked;
