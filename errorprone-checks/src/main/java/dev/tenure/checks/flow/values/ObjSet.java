package dev.tenure.checks.flow.values;

import java.util.Arrays;

/** The objects of a run of which one analysis knows some fact. */
public final class ObjSet {
  private static final boolean[] EMPTY = {};

  private boolean[] members = EMPTY;

  public boolean contains(Obj obj) {
    return obj.index < members.length && members[obj.index];
  }

  public void add(Obj obj) {
    if (obj.index >= members.length) {
      members = Arrays.copyOf(members, 2 * obj.index + 32);
    }
    members[obj.index] = true;
  }
}
