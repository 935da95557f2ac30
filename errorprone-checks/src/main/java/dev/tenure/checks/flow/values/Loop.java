package dev.tenure.checks.flow.values;

import dev.tenure.checks.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * One run of a loop, or of a call that repeats a callback.
 *
 * @param count how often it runs if that is a constant, else -1
 * @param firstRegister registers below this one were declared outside it
 * @param entering the paths that come to it, whether or not they run its body
 */
public record Loop(
    @Nullable Loop outer, int started, long count, int firstRegister, int entering, Site site) {}
