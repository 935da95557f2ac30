package dev.tenure.checks.flow.values;

/**
 * How hard the solver tries.
 *
 * @param seeksFaults whether faults are sought, and not only a contract
 * @param iterations how often it runs the body of a loop at most
 * @param budget how many steps the guards may take
 */
public record Effort(boolean seeksFaults, Precision precision, int iterations, int budget) {
  /** Each level rules out paths that the one before it takes. */
  public enum Precision {
    /** Takes both ways of a branch on a number or a compound condition. */
    ROUGH,
    /** Knows a value that is tested twice. */
    EXACT,
    /** Also knows a sum, a query or an element that is worked out twice. */
    THOROUGH
  }

  public boolean exact() {
    return precision != Precision.ROUGH;
  }

  public boolean thorough() {
    return precision == Precision.THOROUGH;
  }
}
