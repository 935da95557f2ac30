/**
 * What an analysis sees of the solver: the events that it hears, the state that it may ask, and the
 * faults that it reports. Every fact stands under a guard, the set of paths on which it holds, so
 * joins lose nothing and no state is ever copied.
 */
@NullMarked
package dev.tenure.checks.flow;

import org.jspecify.annotations.NullMarked;
