package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Call;
import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.MethodTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the bodies with which the analysis starts. Most of a program is never lowered. */
final class Seeds {
  private Seeds() {}

  /** The bodies that call something which acquires or releases. */
  static List<Code> in(Census census, Library library) {
    MethodTable<Boolean> starts = new MethodTable<>();
    List<Code> seeds = new ArrayList<>();
    for (Code code : census.all()) {
      boolean isSeed = false;
      for (String unresolved : code.unresolvedCalls()) {
        isSeed |= Names.deletes(unresolved);
      }
      for (MethodInfo callee : code.callees()) {
        Boolean known = starts.get(callee);
        if (known == null) {
          known = starts(callee, census, library);
          starts.put(callee, known);
        }
        isSeed |= known;
      }
      if (isSeed) {
        seeds.add(code);
      }
    }
    return seeds;
  }

  private static boolean starts(MethodInfo callee, Census census, Library library) {
    Summary summary = library.declared(callee);
    if (summary == null && census.of(callee) == null && Names.endsLife(callee.name())) {
      summary = library.byDefault(callee);
    }
    if (summary == null) {
      return false;
    }
    // A lender that only its entries about loans describe holds nothing that is followed here.
    Contract contract = summary.contract();
    boolean shutsDown =
        contract.has(Verb.CLOSES) && (contract.has(Verb.RELEASES) || !callee.declared().complete());
    // A scratch object that frees itself as it pops its frame is for the protocol to follow.
    return shutsDown || (acquiresOrReleases(contract) && !contract.has(Verb.POPS));
  }

  static boolean acquiresOrReleases(Contract contract) {
    for (int i = 0; i < contract.size(); i++) {
      if (acquiresOrReleases(contract.effect(i))) {
        return true;
      }
    }
    return false;
  }

  static boolean acquiresOrReleases(Effect effect) {
    if (effect.verb() == Verb.ACQUIRES || effect.verb() == Verb.RELEASES) {
      String family = effect.operand(1).name();
      return Families.needsRelease(family) && !family.equals(Families.ANY);
    }
    return effect.verb() == Verb.FREES;
  }

  /** Some bodies, and all that can reach them. */
  static Set<Code> withCallers(Set<Code> seeds, Census census) {
    Set<Code> reached = new HashSet<>(seeds);
    Deque<Code> open = new ArrayDeque<>(seeds);
    while (!open.isEmpty()) {
      for (Call call : census.callsOf(open.remove())) {
        if (reached.add(call.caller())) {
          open.add(call.caller());
        }
      }
    }
    return reached;
  }
}
