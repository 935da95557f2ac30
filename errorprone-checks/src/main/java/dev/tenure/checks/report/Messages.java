package dev.tenure.checks.report;

import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts faults into words: what is wrong, the other two places, and what to do. */
public final class Messages {
  private Messages() {}

  public static Message of(Fault fault) {
    String it = fault.subject().isEmpty() ? "This value" : "'" + fault.subject() + "'";
    String lender = fault.detail().isEmpty() ? "its lender" : "'" + fault.detail() + "'";
    Text text = new Text(fault);
    String holder = fault.context().holder();
    String held =
        holder.isEmpty() || holder.equals(fault.subject())
            ? it
            : it + ", held by '" + holder + "',";
    return switch (fault.problem()) {
      case USED_AFTER_RECLAIM ->
          text.loan(
              held + " is used after " + lender + " took its memory back",
              "Use it before that, or copy out what you need first"
                  + (fault.context().hasRecord() ? ", as with toRecord()." : "."));
      case USED_AFTER_FREE ->
          text.freed(
              held + " is used after it was freed",
              "Free it after its last use, or copy out what you need first.");
      case LENDER_PASSED_TWICE ->
          text.loan(
              "This call borrows from "
                  + lender
                  + ", reclaims it under another name, and then needs the loan",
              "Pass two different lenders.");
      case FREED_TWICE -> text.freed(it + " is freed a second time", "Free it once on each path.");
      case POSSIBLY_USED_AFTER_RECLAIM ->
          text.say(
              held + " is used after " + lender + " may have taken its memory back",
              "borrowed",
              "reclaimed on some paths",
              "Make that call before you borrow, or borrow again after it.");
      case POSSIBLY_USED_AFTER_FREE ->
          text.say(
              held + " is used after a call that may have freed it",
              "borrowed",
              "freed on some paths",
              "Use it before that call, or let the call say whether it has freed it.");
      case LEFT_IN_COLLECTION ->
          text.say(
              "An element of " + lender + " is freed here, but stays in it for the next reader",
              "",
              "",
              "Remove it from the collection when you free it.");
      case RETURNED_DEAD ->
          text.loan(
              held + " is returned by a method that ends its loan",
              "Return a copy, or let the caller pass in the lender and reclaim it.");
      case THROWN_DEAD ->
          text.loan(
              "This exception carries a loan that ends before it is caught",
              "Put a copy of the data in the exception.");
      case LEFT_DEAD ->
          text.kept(
              it + " is still stored here when the method has ended its loan",
              "Store a copy, or clear it before the method returns.");
      case STORED ->
          text.kept(
              it
                  + " is stored where it outlives its loan, which "
                  + lender
                  + " reclaims again and again",
              "Store a handle or a copy. If the field is cleared in time, mark it @BorrowedFrom.");
      case CAPTURED ->
          text.kept(
              it + " is captured by code that may run after " + lender + " has taken it back",
              "Wait for the task before the method goes on, or give it a copy.");
      case UNCHECKED, TESTED_TOO_LITTLE ->
          text.say(
              it + " is used although the call that gave it may have failed",
              "obtained",
              "",
              "Test it with " + fault.detail() + " first, or call the variant that throws.");
      case KNOWN_FAILED ->
          text.say(
              it + " is used where the allocation is known to have failed",
              "allocated",
              "",
              "Use it only on the other branch of the test.");
      case STALE_HANDLE ->
          text.say(
              it + " is resolved after its object was freed",
              "allocated",
              "freed",
              "Read what you need before the free, or use find() or isValid().");
      case HANDLE_FREED_TWICE ->
          text.say(
              it + " has already been freed on every path",
              "allocated",
              "freed",
              "Remove this free.");
      case OUTSIDE_FRAME ->
          text.say(
              "This allocation is made outside a frame, so it always fails",
              "",
              "no frame is open since",
              "Move it between beginFrame() and endFrame().");
      case UNBALANCED ->
          text.say(
              "What is opened here is ended on some paths, but not on the one that leaves at "
                  + fault.detail(),
              "",
              "ended",
              "End it on every path: in a finally block or, if it can be closed, as a resource.");
      case OUT_OF_ORDER ->
          text.say(
              it + " is released while a newer one is still in use, so this call throws",
              "the newer one is taken",
              "",
              "Release them in the opposite order to that in which they were taken.");
      case INVALID_ARGUMENT ->
          text.say(
              "This argument is "
                  + fault.subject()
                  + ", but the call throws unless it is "
                  + fault.detail(),
              "passed",
              "",
              "Pass a value that is " + fault.detail() + ".");
      case USED_IN_PARALLEL ->
          text.say(
              it + " is single-threaded but is used from several threads at once",
              "run in parallel",
              "",
              "Give each thread its own, or allocate before the parallel part.");
      case USED_BY_TWO_TASKS ->
          text.say(
              it + " is single-threaded but two tasks use it",
              "the other task starts",
              "",
              "Give each task its own, or wait for one before you start the other.");
      case USED_ON_ANOTHER_THREAD ->
          text.say(
              (fault.subject().isEmpty() ? "The lender" : it)
                  + " is confined to the thread that made it, but another thread uses its memory"
                  + " here",
              "borrowed",
              "the task starts",
              "Use a shared arena, or do this work on the thread that made it.");
      case OVER_CAPACITY ->
          text.say(
              it + " is too small: by here the code has asked for " + fault.detail(),
              "",
              "taken",
              "Ask for less, or give it a larger capacity.");
      case GROWS_IN_LOOP ->
          text.growth(
              "An open-ended loop takes at least " + fault.subject() + " and gives none back",
              "Push a frame inside the loop, or allocate once before it.");
      case GROWS_WITH_DATA ->
          text.growth(
              "A loop over the program's data takes at least " + fault.subject(),
              "Push a frame inside the loop. If the results must outlive it, use the heap.");
      case SIZE_IS_PRODUCT ->
          text.growth(
              "This size is a product of run-time values, at " + fault.subject() + " an element",
              "Allocate it on the heap, as with memAlloc, or test the size first.");
      case CRASHED ->
          text.say(
              it + " was not checked, because of a bug in Tenure",
              "",
              "",
              "Please report it with this trace:\n" + fault.detail());
      case TOO_LARGE ->
          text.say(
              it + " was not checked, because " + fault.detail(),
              "",
              "",
              "Split it into smaller methods.");
    };
  }

  private record Text(Fault fault) {
    Message loan(String headline, String advice) {
      return say(headline, "borrowed", "reclaimed", advice);
    }

    Message freed(String headline, String advice) {
      return say(headline, "borrowed", "freed", advice);
    }

    Message kept(String headline, String advice) {
      boolean inCallee = !fault.at().via().isEmpty();
      return loan(
          headline, inCallee ? new Step("kept", fault.at()).text() + "\n  " + advice : advice);
    }

    Message growth(String headline, String advice) {
      return say(headline + "; " + fault.detail(), "the loop starts", "taken", advice);
    }

    Message say(String headline, String origin, String end, String advice) {
      List<Step> steps = new ArrayList<>();
      add(steps, origin, fault.origin());
      add(steps, "stored", fault.context().stored());
      add(steps, end, fault.end());
      return Message.of(headline, steps, advice);
    }

    private static void add(List<Step> steps, String label, @Nullable Site site) {
      if (site != null && !label.isEmpty()) {
        steps.add(new Step(label, site));
      }
    }
  }
}
