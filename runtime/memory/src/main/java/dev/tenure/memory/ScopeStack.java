package dev.tenure.memory;

import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.LoanGroup;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The open scopes of a frame allocator and, in checked mode, the loans made in each. */
final class ScopeStack {
  /** Tells an open scope from an earlier one at the same depth. Outermost first. */
  private long[] serials = new long[16];

  /** How many bytes were in use when each scope opened. */
  private long[] usedBefore = new long[16];

  /** Group 0 holds the loans made outside any scope, group n those inside n scopes. */
  private final List<LoanGroup> loans = new ArrayList<>();

  private int depth;
  private long pushed;

  int depth() {
    return depth;
  }

  /** Opens a scope and returns its serial number. */
  long push(long used) {
    if (depth == serials.length) {
      usedBefore = Arrays.copyOf(usedBefore, depth * 2);
      serials = Arrays.copyOf(serials, depth * 2);
    }
    usedBefore[depth] = used;
    serials[depth++] = ++pushed;
    return pushed;
  }

  boolean isOpen(int outerScopes, long serial) {
    return outerScopes < depth && serials[outerScopes] == serial;
  }

  /** Ends all scopes but the outermost ones, and returns the bytes that are then in use. */
  long popTo(int outerScopes) {
    reclaimFrom(outerScopes + 1);
    depth = outerScopes;
    return usedBefore[outerScopes];
  }

  /** Ends all scopes, and the loans outside them too. */
  void clear() {
    reclaimFrom(0);
    depth = 0;
  }

  MemorySegment lend(MemorySegment segment) {
    if (!Checked.ON) {
      return segment;
    }
    while (loans.size() <= depth) {
      loans.add(new LoanGroup());
    }
    return loans.get(depth).lend(segment);
  }

  private void reclaimFrom(int group) {
    while (Checked.ON && loans.size() > group) {
      loans.getLast().reclaim();
      loans.removeLast();
    }
  }
}
