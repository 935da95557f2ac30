package dev.tenure.checks.census;

/**
 * A place that calls a method or a constructor.
 *
 * @param repeats whether it stands in a loop, or in a function that may run many times
 * @param isDeferred whether it stands in a lambda or is a method reference
 * @param fillsStatic whether its value is assigned to a static field
 * @param onThis whether it names no receiver, or an enclosing instance
 * @param isCaught whether it stands in a try statement that has a handler
 */
public record Call(
    Code caller,
    boolean repeats,
    boolean isDeferred,
    boolean fillsStatic,
    boolean onThis,
    boolean isCaught) {}
