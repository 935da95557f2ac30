package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Call;
import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.census.RunCounts;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.custody.Drop;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Slot;
import dev.tenure.checks.ir.Site;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the owning fields and collections that lose a resource while their owner lives. */
final class LostValues {
  private final Census census;
  private final Slots slots;
  private final Summaries summaries;
  private final RunCounts runCounts;

  LostValues(Census census, Slots slots, Summaries summaries, RunCounts runCounts) {
    this.census = census;
    this.slots = slots;
    this.summaries = summaries;
    this.runCounts = runCounts;
  }

  List<Breach> find() {
    Map<Drop, Breach> breaches = new LinkedHashMap<>();
    for (Code code : List.copyOf(summaries.finished)) {
      for (Drop drop : summaries.of(code).drops().values()) {
        if (!breaches.containsKey(drop)
            && ownsAlone(drop)
            && (drop.isEvident || happensWhileFilled(drop, code))) {
          Breach.Kind kind =
              drop.kind == Drop.Kind.REMOVED ? Breach.Kind.REMOVED : Breach.Kind.OVERWRITTEN;
          Site origin = drop.slot.acquired.get(0).site();
          breaches.put(
              drop, new Breach(kind, drop.site, drop.slot.name(), code.name(), origin, null));
        }
      }
    }
    return List.copyOf(breaches.values());
  }

  /** Whether a field is the only one to hold what is acquired into it. */
  private boolean ownsAlone(Drop drop) {
    Slot slot = drop.slot;
    if (slot.acquired.isEmpty()
        || slots.isReleasedUnseen(slot)
        || slots.isReleasedThroughAnother(slot)) {
      return false;
    }
    boolean isOwnedElsewhere =
        slot.released.isEmpty()
            && slot.acquired.stream().anyMatch(each -> !each.others().isEmpty());
    boolean isForgottenAnyway =
        slot.released.isEmpty()
            && slot.acquired.stream().allMatch(each -> each.family().equals(Families.LATENT));
    return !isOwnedElsewhere && !isForgottenAnyway;
  }

  /** Whether a method that leaves a drop to its callers can be called with the field filled. */
  private boolean happensWhileFilled(Drop drop, Code code) {
    if (code.isConstructor() || code.method == null) {
      return false;
    }
    List<Call> calls = census.callsOf(code);
    if (drop.kind == Drop.Kind.DISPLACED) {
      return findsPlaceTaken(drop.slot, code, calls);
    }
    boolean isEntry =
        calls.isEmpty()
            ? !code.isPrivate()
            : census.isCallback(code) || calls.stream().anyMatch(Call::isDeferred);
    if (drop.kind != Drop.Kind.REPLACED) {
      boolean isPooled =
          drop.slot.acquired.stream().allMatch(each -> each.family().equals(Families.LENT));
      if (isPooled && Names.isCleanUp(code.name())) {
        // The collector takes the objects of a pool whose owner is gone.
        return false;
      }
      // A set-up that empties a collection before it fills it expects to run again.
      boolean refills =
          drop.kind == Drop.Kind.REMOVED
              && drop.slot.acquired.stream().anyMatch(each -> each.code().equals(code))
              && !runCounts.isBounded(code);
      boolean startsAfresh = Names.setsUp(code.name()) && !Names.repeats(code.name()) && !refills;
      boolean mayHaveUnseenCallers = !code.isPrivate() && !drop.isCovered;
      // As in C++, a release() that calls nothing only lets go.
      boolean handsOver =
          Names.handsOver(code.name())
              || (code.name().equals("release")
                  && code.callees().isEmpty()
                  && !drop.slot.released.isEmpty());
      return (isEntry || mayHaveUnseenCallers) && !startsAfresh && !handsOver;
    }
    boolean onlyConstructorsCall =
        !code.isPrivate()
            && calls.stream().allMatch(call -> call.caller().isConstructor() && call.onThis());
    return (isEntry || onlyConstructorsCall)
        && (code.type.isSubtypeOf(drop.slot.owner) || Names.repeats(code.name()))
        && repeats(drop, code);
  }

  /** Only a name such as {@code reload} says that a store is not the first at its key. */
  private boolean findsPlaceTaken(Slot slot, Code code, List<Call> calls) {
    boolean isEmptiedMeanwhile =
        slot.released.stream()
            .anyMatch(
                each ->
                    !Names.isCleanUp(each.code().name())
                        || census.callsOf(each.code()).stream()
                            .anyMatch(call -> call.caller().type.equals(slot.owner)));
    boolean isCalledAgain =
        calls.isEmpty()
            ? !code.isPrivate()
            : calls.stream().anyMatch(call -> Names.repeats(call.caller().name()));
    return Names.renews(code.name())
        && !Names.setsUp(code.name())
        && isCalledAgain
        && !isEmptiedMeanwhile
        && calls.stream().noneMatch(call -> call.caller().fields().contains(slot.field))
        && code.callees().stream().noneMatch(callee -> callee.name().startsWith("contains"));
  }

  private static boolean delegates(Code constructor) {
    return constructor.callees().stream()
        .anyMatch(callee -> callee.isConstructor() && callee.owner().equals(constructor.type));
  }

  private static boolean fills(Code code, Slot slot) {
    return slot.acquired.stream()
        .anyMatch(
            each ->
                each.code().equals(code)
                    && each.always()
                    && !each.family().equals(Families.LATENT));
  }

  private boolean repeats(Drop drop, Code entry) {
    Slot slot = drop.slot;
    if (runCounts.isBounded(entry)) {
      return false;
    }
    boolean setsUp = Names.setsUp(entry.name());
    if (Names.followsLoss(entry.name())) {
      return false;
    }
    List<Code> constructors = census.in(slot.owner).stream().filter(Code::isConstructor).toList();
    // A set-up may be meant for the objects of a constructor that leaves the field empty.
    boolean startsFull =
        setsUp
            ? constructors.stream().allMatch(code -> fills(code, slot) || delegates(code))
            : slot.acquired.stream()
                .anyMatch(each -> each.code().isConstructor() && fills(each.code(), slot));
    if (drop.isExpected || startsFull) {
      return true;
    } else if (setsUp || Names.repeats(entry.name())) {
      return !setsUp;
    }
    // One method that fills and one that releases may be a pair, such as raise and lower.
    boolean isPaired =
        slot.released.stream().anyMatch(each -> !Names.isCleanUp(each.code().name()));
    return !isPaired
        || slot.acquired.stream()
            .anyMatch(each -> Names.setsUp(each.code().name()) && !each.code().isPrivate());
  }
}
