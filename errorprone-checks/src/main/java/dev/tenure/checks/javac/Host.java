package dev.tenure.checks.javac;

import java.util.Map;
import java.util.function.Predicate;

/**
 * What the tool that runs the checks was told by its user.
 *
 * @param options the values of the options, by names such as {@code Tenure:Models}
 * @param runs whether the check of a name is switched on
 */
public record Host(Map<String, String> options, Predicate<String> runs) {}
