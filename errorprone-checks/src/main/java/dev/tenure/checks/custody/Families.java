package dev.tenure.checks.custody;

/** The families of resources that the checks themselves know. A model may name any other. */
public final class Families {
  /** A release that may go with any acquisition. */
  public static final String ANY = "any";

  /** An object of a class that has a clean-up method, and that has acquired something. */
  public static final String OBJECT = "object";

  /** The same before it has acquired anything. It must be cleaned up once it is kept. */
  public static final String LATENT = "latent";

  /** A number that is released by a function whose name alone is known. */
  public static final String FOREIGN = "foreign";

  /** The loan of a pool or a heap. Its misuse after a free is for the checks of loans to find. */
  public static final String LENT = "lent";

  /** What an annotation says is acquired or released. Any use after such a release is wrong. */
  public static final String DECLARED = "declared";

  /** A scope, which the checks of the protocol follow once some path closes it. */
  public static final String SCOPE = "scope";

  public static final String STACK = "stack";
  public static final String COLLECTOR = "collector";

  private Families() {}

  /** Whether something of this family must be released, where the others must not be. */
  public static boolean needsRelease(String family) {
    return !family.equals(STACK) && !family.equals(COLLECTOR);
  }

  /** Whether something of this family has acquired already. */
  public static boolean isEager(String family) {
    return needsRelease(family) && !family.equals(LATENT) && !family.equals(LENT);
  }

  /** Whether a release of one family is wrong for what the other acquired. */
  public static boolean clash(String acquired, String released) {
    return isDefinite(acquired) && isDefinite(released) && !acquired.equals(released);
  }

  /** Whether a family tells which calls go with it. */
  public static boolean isDefinite(String family) {
    return switch (family) {
      case "", ANY, OBJECT, LATENT, FOREIGN, LENT, DECLARED -> false;
      default -> true;
    };
  }
}
