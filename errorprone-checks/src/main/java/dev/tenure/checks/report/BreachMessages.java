package dev.tenure.checks.report;

import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts breaches of ownership into words. */
public final class BreachMessages {
  private BreachMessages() {}

  public static Message of(Breach breach) {
    String it = breach.subject().isEmpty() ? "This value" : "'" + breach.subject() + "'";
    String detail = breach.detail();
    Text text = new Text(breach);
    return switch (breach.kind()) {
      case DROPPED -> dropped(breach, it);
      case SKIPPED ->
          text.say(
              detail + "() does not release " + it + ", which this object owns",
              "acquired",
              "released by its setter",
              "Release it there too.");
      case SKIPPED_SOMETIMES ->
          text.say(
              detail + "() releases " + it + " only under a test, but every object acquires it",
              "acquired",
              "released",
              "Release it on every path.");
      case SUPER_SKIPPED ->
          text.say(
              breach.subject()
                  + "() does not call the method that it overrides, which releases what the"
                  + " superclass owns",
              "acquired",
              "",
              "Call super." + breach.subject() + "().");
      case NO_CLEAN_UP ->
          text.say(
              "This object owns " + it + ", and has no method that releases it",
              "acquired",
              "",
              "Give the class a clean-up method, and call it when the object is no longer needed.");
      case OVERWRITTEN ->
          text.say(
              it + " is overwritten while it may own something, when " + detail + "() is called",
              "acquired",
              "",
              "Release the old value first.");
      case REMOVED ->
          text.say(
              it + " owns its elements, and they are removed here without being released",
              "acquired",
              "",
              "Release each element that is removed.");
      case USED_AFTER_RELEASE ->
          text.say(
              it + " is used after it was released",
              "acquired",
              "released",
              "Release it after its last use.");
      case RELEASED_TWICE ->
          text.say(
              it + " is released a second time",
              "acquired",
              "released",
              "Release it once on each path.");
      case POSSIBLY_USED_AFTER_RELEASE ->
          text.say(
              it + " is used after a call that may have released it",
              "acquired",
              "released on some paths",
              "Make that call after the last use.");
      case RELEASED_WHILE_KEPT ->
          text.say(
              "This releases what " + it + " still holds, and its owner will release it again",
              "kept since",
              "released again",
              "Leave the release to the owner, or give it a copy.");
      case LEFT_IN_COLLECTION ->
          text.say(
              "This releases an element that stays in " + it + ", which is read again",
              "",
              "released again",
              "Remove the element too.");
      case RELEASES_SHARED ->
          text.say(
              it
                  + " may be the static '"
                  + detail
                  + "', which other objects go on using after this release",
              "taken from there",
              "",
              "Release it only where this object made it.");
      case WRONG_FAMILY ->
          text.say(
              it + " " + originOf(detail) + ", so this call must not release it",
              "obtained",
              "",
              Families.needsRelease(detail)
                  ? "Release it with the call that goes with the one that made it."
                  : "Remove this call, or allocate it with one that needs a release.");
      case NOT_FOLLOWED ->
          text.say(
              it + " was not checked, because of a bug in Tenure: " + detail,
              "",
              "",
              "Its callers take it to be unknown.");
    };
  }

  private static Message dropped(Breach breach, String it) {
    Site exit = Objects.requireNonNull(breach.end());
    boolean lent = breach.detail().equals(Families.LENT);
    return Message.of(
        it
            + (lent ? " is never given back" : " is not released")
            + " on the path that leaves at "
            + exit.location(),
        List.of(new Step("acquired", breach.at()), new Step("lost", exit)),
        (lent ? "Free" : "Release") + " it on every path, or hand it to an owner.");
  }

  private static String originOf(String family) {
    return switch (family) {
      case Families.STACK -> "is stack memory";
      case Families.COLLECTOR -> "is not released by hand";
      default -> "is of the family '" + family + "'";
    };
  }

  private record Text(Breach breach) {
    Message say(String headline, String origin, String end, String advice) {
      List<Step> steps = new ArrayList<>();
      if (breach.origin() != null && !origin.isEmpty()) {
        steps.add(new Step(origin, breach.origin()));
      }
      if (breach.end() != null && !end.isEmpty()) {
        steps.add(new Step(end, breach.end()));
      }
      return Message.of(headline, steps, advice);
    }
  }
}
