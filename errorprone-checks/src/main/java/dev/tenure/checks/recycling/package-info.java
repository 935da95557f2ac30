/** Objects that are used again: home-made pools, and fields that outlast an object's life. */
@NullMarked
package dev.tenure.checks.recycling;

import org.jspecify.annotations.NullMarked;
