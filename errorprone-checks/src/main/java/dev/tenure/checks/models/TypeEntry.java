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
    List<MemberEntry> members) {

  /** A package's entries say nothing of the members that a subclass elsewhere adds. */
  boolean covers(Member member) {
    for (String name : names) {
      if (!name.endsWith("*") || member.ownerName().regionMatches(0, name, 0, name.length() - 1)) {
        return true;
      }
    }
    return false;
  }
}
