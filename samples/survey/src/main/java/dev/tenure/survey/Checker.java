package dev.tenure.survey;

import java.util.List;

/** What runs inside Error Prone. */
enum Checker {
  NONE("Error Prone, no check", "", ""),
  TENURE(
      "Tenure's checks",
      "tenure-",
      """
      UseAfterReclaim PossibleUseAfterReclaim BorrowEscapes UncheckedAllocation StaleHandle
      HandleEquality NonTrivialFrameType GlobalSubsystem AllocatorProtocol InvalidAllocatorArgument
      LifetimeContract SharedAllocator ScratchOverflow\
      """),
  NULLAWAY("NullAway", "nullaway", "NullAway");

  private final String title;
  private final String jarMark;
  private final String checks;

  Checker(String title, String jarMark, String checks) {
    this.title = title;
    this.jarMark = jarMark;
    this.checks = checks;
  }

  String title() {
    return title;
  }

  List<String> checks() {
    return checks.isEmpty() ? List.of() : List.of(checks.split("\\s+"));
  }

  /** Error Prone loads every plugin that it sees, so each checker gets only its own jars. */
  boolean needs(String jar) {
    for (Checker other : values()) {
      if (other != this && other != NONE && jar.contains(other.jarMark)) {
        return false;
      }
    }
    return true;
  }
}
