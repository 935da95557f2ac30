package dev.tenure.checks.ir;

import java.util.List;

/**
 * The instructions of a method, an initialiser or a lambda.
 *
 * @param parameters the registers of the parameters
 * @param captures for a lambda, the registers of the enclosing code that it reads
 */
public record Routine(List<Integer> parameters, List<Integer> captures, List<Op> ops) {}
