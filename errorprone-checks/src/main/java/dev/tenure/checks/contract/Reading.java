package dev.tenure.checks.contract;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the result of a call says of the room in a lender. */
public enum Reading {
  /** How much is taken; as a boolean, that there is no room. */
  USED,
  /** How much is left; as a boolean, that there is room. */
  SPARE,
  /** How much there is in all. */
  LIMIT;

  /** The spelling in model files. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The reading with this spelling, if any. */
  public static @Nullable Reading named(String word) {
    for (Reading reading : values()) {
      if (reading.word().equals(word)) {
        return reading;
      }
    }
    return null;
  }
}
