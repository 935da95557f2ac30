package dev.tenure.checks.flow.values;

/** A bound on the work of the analysis. Past it facts are dropped, which can hide a fault. */
public enum Limit {
  ALTERNATIVES("more than 24 values for one variable, field or collection"),
  LOANS("more than 24 lenders or shared blocks for one object"),
  KEYS("more than 64 known keys for one collection"),
  ANSWERS("more than 64 remembered answers of queries"),
  PATH("an object more than 4 fields away from what a caller can name"),
  PARTS("a value with more than 256 parts, or parts more than 8 deep"),
  ENDINGS("more than 32 places that may end one loan"),
  LAMBDAS("more than 64 runs of lambdas that are over 6 deep"),
  ITERATIONS("a loop that may run more often than it was followed"),
  CONDITIONS("conditions too tangled to follow exactly"),
  CONFIRMATION("conditions too tangled to confirm a finding"),
  SIZE("too large to analyse"),
  CONTRACT("more effects than one contract holds"),
  ROUNDS("recursion that had not settled after 4 rounds");

  @SuppressWarnings("EnumOrdinal") // The bits never leave this process.
  final int bit = 1 << ordinal();

  private final String description;

  Limit(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
