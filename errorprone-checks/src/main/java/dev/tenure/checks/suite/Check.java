package dev.tenure.checks.suite;

/** The checks. */
public enum Check {
  ALLOCATOR_PROTOCOL("AllocatorProtocol", Severity.ERROR),
  BORROW_ESCAPES("BorrowEscapes", Severity.ERROR),
  GLOBAL_SUBSYSTEM("GlobalSubsystem", Severity.ERROR),
  HANDLE_EQUALITY("HandleEquality", Severity.ERROR),
  INCOMPLETE_RESET("IncompleteReset", Severity.WARNING),
  INVALID_ALLOCATOR_ARGUMENT("InvalidAllocatorArgument", Severity.ERROR),
  LIFETIME_CONTRACT("LifetimeContract", Severity.ERROR),
  LOST_WRITE("LostWrite", Severity.ERROR),
  NON_TRIVIAL_FRAME_TYPE("NonTrivialFrameType", Severity.ERROR),
  POSSIBLE_USE_AFTER_RECLAIM("PossibleUseAfterReclaim", Severity.WARNING),
  RESOURCE_LEAK("ResourceLeak", Severity.WARNING),
  SCRATCH_OVERFLOW("ScratchOverflow", Severity.WARNING),
  SHARED_ALLOCATOR("SharedAllocator", Severity.WARNING),
  SHARED_SNAPSHOT("SharedSnapshot", Severity.WARNING),
  STALE_HANDLE("StaleHandle", Severity.ERROR),
  UNCHECKED_ALLOCATION("UncheckedAllocation", Severity.ERROR),
  USE_AFTER_RECLAIM("UseAfterReclaim", Severity.ERROR),
  WRONG_DEALLOCATOR("WrongDeallocator", Severity.ERROR);

  /** Whether a finding fails a build, unless the user says otherwise. */
  public enum Severity {
    ERROR,
    WARNING
  }

  private final String id;
  private final Severity severity;

  Check(String id, Severity severity) {
    this.id = id;
    this.severity = severity;
  }

  /** The name that users see and write. */
  public String id() {
    return id;
  }

  public Severity severity() {
    return severity;
  }
}
