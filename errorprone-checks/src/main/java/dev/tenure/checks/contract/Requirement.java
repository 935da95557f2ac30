package dev.tenure.checks.contract;

import org.jspecify.annotations.Nullable;

/** What a call demands of an integer argument. */
public enum Requirement {
  POWER_OF_TWO("power-of-two", "a power of two"),
  NON_NEGATIVE("non-negative", "zero or more"),
  POSITIVE("positive", "positive"),
  INDEX_WIDTH("index-width", "2 or 4");

  private final String word;
  private final String description;

  Requirement(String word, String description) {
    this.word = word;
    this.description = description;
  }

  /** The spelling in model files. */
  public String word() {
    return word;
  }

  public String description() {
    return description;
  }

  public boolean isMetBy(long value) {
    return switch (this) {
      case POWER_OF_TWO -> value > 0 && Long.bitCount(value) == 1;
      case NON_NEGATIVE -> value >= 0;
      case POSITIVE -> value > 0;
      case INDEX_WIDTH -> value == 2 || value == 4;
    };
  }

  /** The requirement with this spelling, if any. */
  public static @Nullable Requirement named(String word) {
    for (Requirement requirement : values()) {
      if (requirement.word.equals(word)) {
        return requirement;
      }
    }
    return null;
  }
}
