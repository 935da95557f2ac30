package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks a member up in the ownership sections of some types. */
public final class OwnershipEntries {
  private OwnershipEntries() {}

  /** The contract of the first plain entry that matches, or null. */
  public static @Nullable Contract first(List<TypeEntry> types, Member member) {
    for (TypeEntry type : types) {
      for (MemberEntry entry : type.ownership()) {
        if (!entry.also() && entry.matches(member) && type.covers(member)) {
          return entry.contract();
        }
      }
    }
    return null;
  }

  /** The effects of all {@code also} entries that match. */
  public static Contract additions(List<TypeEntry> types, Member member) {
    Contract all = Contract.NOTHING;
    for (TypeEntry type : types) {
      for (MemberEntry entry : type.ownership()) {
        if (entry.also() && entry.matches(member) && type.covers(member)) {
          all = all.plus(entry.contract());
        }
      }
    }
    return all;
  }
}
