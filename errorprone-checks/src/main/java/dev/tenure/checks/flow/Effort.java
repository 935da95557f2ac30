package dev.tenure.checks.flow;

/**
 * How hard the solver tries.
 *
 * @param seeksFaults whether faults are sought, and not only a contract
 * @param exact whether it follows numbers and compound conditions. If not, it takes both ways of
 *     such a branch, which is cheap and adds paths: finding no fault that way shows there is none.
 * @param iterations how often it runs the body of a loop at most
 * @param budget how many steps the guards may take
 */
public record Effort(boolean seeksFaults, boolean exact, int iterations, int budget) {}
