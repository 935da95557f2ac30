package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import java.util.List;

/**
 * One {@code method} or {@code field} line of a model.
 *
 * @param names alternatives, in which {@code *} stands for any text
 * @param also whether it adds to another entry that matches, and does not stand in for it
 * @param asSetters whether each argument fares as it would in its own setter
 */
public record MemberEntry(
    String file,
    int line,
    boolean also,
    boolean isField,
    boolean isStatic,
    List<String> names,
    List<SlotPattern> parameters,
    SlotPattern result,
    Contract contract,
    boolean asSetters) {

  public boolean matches(Member member) {
    if (member.isField() != isField || member.isStatic() != isStatic) {
      return false;
    }
    for (String name : names) {
      if (matchesName(name, member.name())) {
        return parametersMatch(member) && result.matches(member.result(), member);
      }
    }
    return false;
  }

  /** Whether one alternative matches a name. A constructor matches no {@code *}. */
  public static boolean matchesName(String pattern, String name) {
    int star = pattern.indexOf('*');
    if (name.equals(Member.CONSTRUCTOR)) {
      return pattern.equals(name) || pattern.equals(Member.ANY_CONSTRUCTOR);
    } else if (star < 0) {
      return pattern.equals(name);
    }
    int suffix = pattern.length() - star - 1;
    return name.length() >= star + suffix
        && name.regionMatches(0, pattern, 0, star)
        && name.regionMatches(name.length() - suffix, pattern, star + 1, suffix);
  }

  private boolean parametersMatch(Member member) {
    int surplus = member.parameterCount() - parameters.size();
    int shift = 0;
    boolean open = false;
    for (SlotPattern pattern : parameters) {
      open |= pattern.kind() == SlotPattern.Kind.REST;
    }
    if (open ? surplus < -1 : surplus != 0) {
      return false;
    }
    for (int i = 0; i < parameters.size(); i++) {
      SlotPattern pattern = parameters.get(i);
      if (pattern.kind() == SlotPattern.Kind.REST) {
        shift = surplus;
      } else if (!pattern.matches(member.parameter(i + shift), member)) {
        return false;
      }
    }
    return true;
  }
}
