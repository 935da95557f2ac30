package dev.tenure.checks.counting;

/** The resource of the generated programs. */
public interface Block {
  /** Uses the block, which must not have been released. */
  void touch();
}
