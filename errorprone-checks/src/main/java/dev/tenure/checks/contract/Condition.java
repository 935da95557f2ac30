package dev.tenure.checks.contract;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A test of a path, such as {@code arg0 is not null}. */
public record Condition(Term subject, Question question, boolean holds) {
  /** What can be asked of a value. */
  public enum Question {
    TRUE,
    NULL,
    /** A number above zero. */
    POSITIVE,
    /** Not the in-band failure: a valid allocation, a handle that is not the null handle. */
    VALID,
    /** A handle whose object still exists. */
    LIVE;

    /** The spelling in model files. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether it only says that the subject is there: not null, valid or live. */
  public boolean saysExists() {
    return question != Question.TRUE && holds == (question != Question.NULL);
  }

  public Condition negated() {
    return new Condition(subject, question, !holds);
  }

  // Written out because the generated methods cost more to link than a short compile repays.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Condition condition
        && subject.equals(condition.subject)
        && question == condition.question
        && holds == condition.holds;
  }

  @Override
  public int hashCode() {
    return Objects.hash(subject, question, holds);
  }

  /** The spelling in model files. */
  @Override
  public String toString() {
    return subject + (holds ? " is " : " is not ") + question.word();
  }
}
