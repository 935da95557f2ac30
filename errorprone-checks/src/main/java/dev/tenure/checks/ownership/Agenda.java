package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Slot;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Runs the bodies that a verdict may depend on: the seeds, the callers of what acquires or
 * releases, and all the code that can get at a field which holds a resource.
 */
final class Agenda {
  private final Census census;
  private final Summaries summaries;
  private final Slots slots;
  private final Deque<Code> open = new ArrayDeque<>();
  private final Set<Code> traced = new HashSet<>();
  private final Set<Slot> watched = new HashSet<>();
  private final Set<TypeInfo> owners = new HashSet<>();

  Agenda(Census census, Summaries summaries, Slots slots) {
    this.census = census;
    this.summaries = summaries;
    this.slots = slots;
  }

  void work(Set<Code> seeds) {
    open.addAll(seeds);
    int seen = 0;
    while (!open.isEmpty() || seen < summaries.finished.size()) {
      while (!open.isEmpty()) {
        summaries.of(open.remove());
      }
      while (seen < summaries.finished.size()) {
        passOn(summaries.finished.get(seen++));
      }
      if (open.isEmpty()) {
        for (Slot slot : slots.all()) {
          if (!slot.acquired.isEmpty() || slot.released.stream().anyMatch(Agenda::mayBeJudged)) {
            watch(slot);
          }
        }
      }
    }
  }

  /** Whether a release can lead to a verdict although nothing is seen to be acquired. */
  private static boolean mayBeJudged(Slot.Released release) {
    return Families.isDefinite(release.family())
        || (release.replaces() && !release.family().equals(Families.ANY));
  }

  private void passOn(Code code) {
    Contract contract = summaries.of(code).contract();
    if (!Seeds.acquiresOrReleases(contract)) {
      return;
    }
    census.callsOf(code).forEach(call -> open.add(call.caller()));
    if (contract.has(Verb.RELEASES) && !code.isStatic()) {
      addCreatorsOf(code.type);
      census.subtypesOf(code.type).forEach(this::addCreatorsOf);
    }
  }

  private void addCreatorsOf(TypeInfo type) {
    if (owners.add(type)) {
      for (Code code : census.in(type)) {
        if (code.isConstructor()) {
          open.add(code);
          census.callsOf(code).forEach(call -> open.add(call.caller()));
        }
      }
    }
  }

  private void watch(Slot slot) {
    if (watched.add(slot)) {
      trace(census.accessorsOf(slot.field));
    }
    for (Slot other : Slots.othersOf(slot)) {
      if (!watched.contains(other)) {
        watch(other);
      }
    }
  }

  /** Runs some bodies, and the callers of those that hand out, take in or drop a field's value. */
  private void trace(List<Code> accessors) {
    Deque<Code> next = new ArrayDeque<>(accessors);
    while (!next.isEmpty()) {
      Code code = next.remove();
      if (traced.add(code) && concernsCallers(summaries.of(code))) {
        census.callsOf(code).forEach(call -> next.add(call.caller()));
      }
    }
  }

  private boolean concernsCallers(Summary summary) {
    for (Effect effect : summary.contract().effects()) {
      boolean handsOut =
          effect.verb() == Verb.RETURNS
              && (effect.operand(0).depth() > 0 || summary.contract().has(Verb.ADDS));
      boolean takesIn =
          effect.verb() == Verb.STORES && effect.operand(0).root() == Term.Root.ARGUMENT;
      if (handsOut || takesIn) {
        return true;
      }
    }
    return summary.drops().values().stream().anyMatch(drop -> !drop.slot.acquired.isEmpty());
  }
}
