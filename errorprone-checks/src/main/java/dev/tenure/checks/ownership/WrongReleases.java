package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.census.RunCounts;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Slot;
import java.util.ArrayList;
import java.util.List;

/** Finds the releases of a field that do not fit what other methods put there. */
final class WrongReleases {
  private final Census census;
  private final Slots slots;
  private final RunCounts runCounts;
  private final List<Breach> breaches = new ArrayList<>();

  WrongReleases(Census census, Slots slots, RunCounts runCounts) {
    this.census = census;
    this.slots = slots;
    this.runCounts = runCounts;
  }

  List<Breach> find() {
    for (Slot slot : slots.all()) {
      for (Slot.Released release : slot.released) {
        if (release.whole() && !slots.isUnresolved(slot)) {
          judgeFamily(slot, release);
          judgeSharing(slot, release);
        }
      }
      for (Slot.Dangling dangling : slot.dangling) {
        judgeDangling(slot, dangling);
      }
    }
    return breaches;
  }

  private void judgeFamily(Slot slot, Slot.Released release) {
    if (!slot.filled.isEmpty()
        && slot.filled.stream().allMatch(each -> Families.clash(each.family(), release.family()))) {
      Slot.Filled first = slot.filled.get(0);
      breaches.add(
          new Breach(
              Breach.Kind.WRONG_FAMILY,
              release.site(),
              slot.name(),
              first.family(),
              first.site(),
              null));
    }
  }

  private void judgeSharing(Slot slot, Slot.Released release) {
    Code code = release.code();
    if (slot.isStatic()
        || !release.always()
        || !release.onThis()
        || !Names.isCleanUp(code.name())) {
      return;
    }
    for (Slot.Filled filled : slot.filled) {
      Slot source = filled.source();
      if (source != null
          && source.isStatic()
          && !source.acquired.isEmpty()
          && source.acquired.stream().anyMatch(each -> each.code().isStatic())
          && !code.fields().contains(source.field)
          && !runCounts.livesWithTheProcess(code.type)) {
        breaches.add(
            new Breach(
                Breach.Kind.RELEASES_SHARED,
                release.site(),
                slot.name(),
                source.name(),
                filled.site(),
                null));
        return;
      }
    }
  }

  private void judgeDangling(Slot slot, Slot.Dangling dangling) {
    Code code = dangling.code();
    Slot.Released again = null;
    for (Slot.Released release : slot.released) {
      if (!release.code().equals(code)
          && (release.always() || !release.whole())
          && Names.endsLife(release.code().name())) {
        again = release;
      }
    }
    if (Names.isCleanUp(code.name()) && code.method != null && code.method.parameters().isEmpty()) {
      return;
    }
    if (dangling.ofAll()
        && (!Names.repeats(code.name())
            || Names.endsLife(code.name())
            || Names.stops(code.name()))) {
      // A loop over all the elements is a clean-up, unless it will run again.
      return;
    }
    if (dangling.stored() != null) {
      if (again != null && !isSeenToByCaller(slot, code)) {
        breaches.add(
            new Breach(
                Breach.Kind.RELEASED_WHILE_KEPT,
                dangling.released(),
                slot.name(),
                "",
                dangling.stored(),
                again.site()));
      }
    } else if ((again != null || slot.elementsUsed)
        && !code.isPrivate()
        && !isSeenToByCaller(slot, code)) {
      breaches.add(
          new Breach(
              Breach.Kind.LEFT_IN_COLLECTION,
              dangling.released(),
              slot.name(),
              "",
              null,
              again == null ? null : again.site()));
    }
  }

  /** Whether a caller touches the field too, and so may empty it afterwards. */
  private boolean isSeenToByCaller(Slot slot, Code code) {
    return census.callsOf(code).stream()
        .anyMatch(call -> call.caller().fields().contains(slot.field));
  }
}
