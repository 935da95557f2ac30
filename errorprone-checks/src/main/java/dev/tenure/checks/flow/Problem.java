package dev.tenure.checks.flow;

/** What can be wrong. Each check reports one or more of these. */
public enum Problem {
  USED_AFTER_RECLAIM,
  USED_AFTER_FREE,
  LENDER_PASSED_TWICE,
  FREED_TWICE,
  POSSIBLY_USED_AFTER_RECLAIM,
  RETURNED_DEAD,
  THROWN_DEAD,
  LEFT_DEAD,
  STORED,
  CAPTURED,
  UNCHECKED,

  /** Tested somewhere, but not on every path to the use. */
  TESTED_TOO_LITTLE,
  KNOWN_FAILED,
  STALE_HANDLE,
  HANDLE_FREED_TWICE,
  OUTSIDE_FRAME,
  UNBALANCED,
  INVALID_ARGUMENT,
  USED_IN_PARALLEL,
  USED_BY_TWO_TASKS,
  OVER_CAPACITY,
  GROWS_IN_LOOP,
  TOO_LARGE
}
