package dev.tenure.checks.loans;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds everything that a value is, shares memory with or holds. */
public final class Parts {
  private static final int MAX_PARTS = 256;
  private static final int MAX_DEPTH = 8;

  /** How far to look. */
  public enum Depth {
    /** The value and the memory that it shares. */
    ITSELF,
    /** Also its elements, and the fields of objects that the method has made. */
    CONTENTS,
    /** Also the fields that the method has written in its arguments; not those marked for loans. */
    KEPT
  }

  /**
   * One object that a value depends on.
   *
   * @param since ends of loans before this time do not count: it may have been replaced
   * @param freesBefore single frees from this time on do not count: it may be another element
   * @param stored the latest store on the way to it, if any
   */
  public record Part(Obj obj, int guard, int since, int freesBefore, Cell.@Nullable Entry stored) {}

  private final Guards guards;
  private final Depth depth;
  private final List<Part> parts = new ArrayList<>();
  private @Nullable Map<Obj, Integer> seen;

  private Parts(Guards guards, Depth depth) {
    this.guards = guards;
    this.depth = depth;
  }

  public static List<Part> of(Guards guards, Value value, int guard, Depth depth) {
    Parts walk = new Parts(guards, depth);
    for (Value.Alt alt : value.alts()) {
      walk.visit(
          new Part(alt.obj(), guards.and(guard, alt.guard()), 0, Integer.MAX_VALUE, null), 0);
    }
    return walk.parts;
  }

  private void visit(Part part, int level) {
    Obj obj = part.obj();
    if (part.guard() == Guards.NEVER
        || obj.has(Trait.VALUE)
        || obj.isThis()
        || !guards.limits.allow(parts.size() < MAX_PARTS && level <= MAX_DEPTH, Limit.PARTS)) {
      return;
    }
    if (level > 0 && !isNews(part)) {
      return;
    }
    parts.add(part);
    for (Value.Alt whole : obj.views()) {
      int guard = guards.and(part.guard(), whole.guard());
      visit(
          new Part(whole.obj(), guard, part.since(), part.freesBefore(), part.stored()), level + 1);
    }
    for (Obj.Candidate candidate : obj.candidates()) {
      int guard = guards.and(part.guard(), candidate.guard());
      int since = Math.max(part.since(), candidate.overwrittenAt());
      int frees = Math.min(part.freesBefore(), obj.isAnyElement() ? obj.born : 0);
      visit(new Part(candidate.obj(), guard, since, frees, part.stored()), level + 1);
    }
    for (Cell cell : depth == Depth.ITSELF ? new Cell[0] : obj.cells()) {
      if (isFollowed(obj, cell)) {
        visitEntries(part, cell, level);
      }
    }
  }

  private boolean isNews(Part part) {
    if (seen == null) {
      seen = new HashMap<>();
    }
    int before = seen.getOrDefault(part.obj(), Guards.NEVER);
    int after = guards.or(before, part.guard());
    seen.put(part.obj(), after);
    return after != before;
  }

  private boolean isFollowed(Obj holder, Cell cell) {
    FieldFacts field = cell.field();
    if (field == null) {
      return true;
    }
    if (depth == Depth.KEPT) {
      return !field.mayHoldLoans() && holder.owner() != Obj.Owner.STATIC;
    }
    // A long-lived object may well keep a dead value in a field that its callee never reads.
    return holder.owner() == Obj.Owner.NONE || holder.has(Trait.MEMORY);
  }

  private void visitEntries(Part holder, Cell cell, int level) {
    for (Cell.Entry entry : cell.entries()) {
      Cell.Entry earlier = holder.stored();
      Cell.Entry latest = earlier != null && earlier.time > entry.time ? earlier : entry;
      int guard = guards.and(holder.guard(), entry.guard());
      int since = Math.max(holder.since(), entry.overwrittenAt());
      visit(new Part(entry.obj, guard, since, holder.freesBefore(), latest), level + 1);
    }
  }
}
