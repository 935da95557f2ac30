package dev.tenure.checks.amounts;

/**
 * A size or a count: a known factor times some values that only the program's data decide. {@code 4
 * * width * height} has the factor 4 and two unknowns.
 *
 * @param isExact whether it is just the factor; else that is the least that it is taken to be
 */
public record Amount(long factor, int unknowns, boolean isExact) {
  /** Not known, but small: a count of devices, say, or a value that the code has tested. */
  public static final Amount FEW = new Amount(1, 0, false);

  /** As large as the program's data make it. */
  public static final Amount DATA = new Amount(1, 1, false);

  /** The turns of a loop that runs until something happens. */
  public static final Amount ENDLESS = new Amount(1, Integer.MAX_VALUE, false);

  public static Amount exactly(long number) {
    return new Amount(number, 0, true);
  }

  public boolean isEndless() {
    return unknowns == ENDLESS.unknowns;
  }

  public Amount times(Amount other) {
    if (isEndless() || other.isEndless()) {
      return ENDLESS;
    }
    boolean overflows = factor > 0 && other.factor > Long.MAX_VALUE / factor;
    long product = overflows ? Long.MAX_VALUE : factor * other.factor;
    return new Amount(product, unknowns + other.unknowns, isExact && other.isExact);
  }

  /** A sum, in which only the terms with the most unknowns count. */
  public Amount plus(Amount other) {
    if (unknowns != other.unknowns) {
      return unknowns > other.unknowns ? this : other;
    }
    boolean overflows = factor > 0 && other.factor > Long.MAX_VALUE - factor;
    long sum = overflows ? Long.MAX_VALUE : factor + other.factor;
    return new Amount(sum, unknowns, isExact && other.isExact);
  }

  Amount minus(Amount other) {
    if (isExact && other.isExact) {
      return exactly(factor - other.factor);
    }
    // The difference of two unknowns is one, and a constant less anything may be small.
    return other.isExact && unknowns > 0 ? this : new Amount(1, Math.min(unknowns, 1), false);
  }

  Amount dividedBy(Amount other) {
    if (other.isExact && other.factor > 0) {
      long quotient = factor / other.factor;
      return new Amount(isExact ? quotient : Math.max(1, quotient), unknowns, isExact);
    }
    return new Amount(1, Math.max(0, unknowns - other.unknowns), false);
  }

  /** What is known of a value that is this or the other. */
  Amount or(Amount other) {
    if (unknowns != other.unknowns) {
      return unknowns > other.unknowns ? this : other;
    }
    boolean same = isExact && other.isExact && factor == other.factor;
    return same ? this : new Amount(Math.max(1, Math.min(factor, other.factor)), unknowns, false);
  }

  /** What is known of the smaller of two. */
  Amount atMost(Amount other) {
    if (isEndless() || other.isEndless()) {
      return isEndless() ? other : this;
    } else if (isExact && other.isExact) {
      return exactly(Math.min(factor, other.factor));
    }
    return new Amount(1, Math.min(unknowns, other.unknowns), false);
  }
}
