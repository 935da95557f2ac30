package dev.tenure.checks.models;

import java.util.List;

/**
 * One {@code type} line of a model, with the members below it.
 *
 * @param names qualified names; {@code a.b.*} stands for the classes of a package
 * @param traits the bits of the traits that it gives
 * @param trivial the indices of the type parameters whose arguments must need no clean-up
 */
public record TypeEntry(
    String file,
    int line,
    List<String> names,
    int traits,
    List<Integer> trivial,
    List<MemberEntry> members) {}
