package dev.tenure.checks.models;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code type} line of a model, with the members below it.
 *
 * @param names qualified names; {@code a.b.*} stands for the classes of a package
 * @param traits the bits of the traits that it gives
 * @param trivial the indices of the type parameters whose arguments must need no clean-up
 * @param members what its members do with loans
 * @param ownership what its members acquire and release
 */
public record TypeEntry(
    String file,
    int line,
    List<String> names,
    int traits,
    List<Integer> trivial,
    List<MemberEntry> members,
    List<MemberEntry> ownership) {

  /** An entry that says nothing of ownership. */
  public TypeEntry(
      String file,
      int line,
      List<String> names,
      int traits,
      List<Integer> trivial,
      List<MemberEntry> members) {
    this(file, line, names, traits, trivial, members, List.of());
  }

  /** This entry with its ownership section in place of its members. */
  public TypeEntry ofOwnership() {
    return new TypeEntry(file, line, names, 0, List.of(), ownership);
  }

  /** This entry with only the constructors that subtypes inherit, or null if it has none. */
  public @Nullable TypeEntry inheritedConstructors() {
    List<MemberEntry> inherited = new ArrayList<>(0);
    for (MemberEntry member : members) {
      if (member.names().contains(Member.ANY_CONSTRUCTOR)) {
        inherited.add(member);
      }
    }
    return inherited.isEmpty() ? null : new TypeEntry(file, line, names, 0, List.of(), inherited);
  }

  /** A package's entries say nothing of the members that a subclass elsewhere adds. */
  public boolean covers(Member member) {
    for (String name : names) {
      if (!name.endsWith("*") || member.ownerName().regionMatches(0, name, 0, name.indexOf('*'))) {
        return true;
      }
    }
    return false;
  }
}
