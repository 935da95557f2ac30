package dev.tenure.checks.flow.values;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field, the element at one key, or the elements of a container that have no known key. */
public final class Cell {
  /** The key of the elements that have no known key. */
  public static final Object LOOSE = new Object();

  /** A value that the method has put in the cell, on the paths where it is still there. */
  public static final class Entry {
    public final Obj obj;
    public final int time;

    /** Where it was stored, or null if it only stands for what was there before. */
    public final @Nullable Site site;

    /** The paths on which it was stored. */
    public final int storedOn;

    private int guard;
    private int overwrittenAt;
    private boolean reported;

    public Entry(int guard, Obj obj, int time, @Nullable Site site) {
      this.storedOn = guard;
      this.guard = guard;
      this.obj = obj;
      this.time = time;
      this.site = site;
    }

    public int guard() {
      return guard;
    }

    public int overwrittenAt() {
      return overwrittenAt;
    }

    /** Notes when a store that may have replaced it happened. */
    public void overwriteAt(int when) {
      overwrittenAt = when;
    }

    /** Notes that this store has been judged here, so that callers get no finding for it. */
    public void markReported() {
      reported = true;
    }

    public boolean isReported() {
      return reported;
    }
  }

  final Object key;
  private final @Nullable FieldFacts field;
  private final List<Entry> entries = new ArrayList<>(1);
  private @Nullable Obj initial;

  /** For a field, when its initial value was read. */
  private int readAt;

  /** For the loose elements, the paths on which the container was emptied. */
  private int cleared = Guards.NEVER;

  /** For the loose elements, the paths on which the container was seen to be empty. */
  private int seenEmpty = Guards.NEVER;

  Cell(Object key, @Nullable FieldFacts field) {
    this.key = key;
    this.field = field;
  }

  /** The field, or null for elements. */
  public @Nullable FieldFacts field() {
    return field;
  }

  /** The key of an element, if it has one. */
  public @Nullable Obj index() {
    return key instanceof Obj index ? index : null;
  }

  public List<Entry> entries() {
    return entries;
  }

  /** What the cell held before the method wrote it, if that was ever read. */
  public @Nullable Obj initial() {
    return initial;
  }

  public int cleared() {
    return cleared;
  }

  public int seenEmpty() {
    return seenEmpty;
  }

  public void setInitial(@Nullable Obj obj) {
    initial = obj;
  }

  public int readAt() {
    return readAt;
  }

  public void setReadAt(int time) {
    readAt = time;
  }

  public void addCleared(Guards guards, int paths) {
    cleared = guards.or(cleared, paths);
  }

  public void addSeenEmpty(Guards guards, int paths) {
    seenEmpty = guards.or(seenEmpty, paths);
  }

  public boolean holdsNotable() {
    for (Entry entry : entries) {
      if (entry.obj.isNotable()) {
        return true;
      }
    }
    return false;
  }

  /** Removes what the cell holds on some paths. */
  public void erase(Guards guards, int paths) {
    int kept = 0;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      entry.guard = guards.minus(entry.guard, paths);
      if (entry.guard != Guards.NEVER) {
        entries.set(kept++, entry);
      }
    }
    while (entries.size() > kept) {
      entries.remove(entries.size() - 1);
    }
  }

  public void add(Entry entry, Limits limits) {
    if (entries.size() >= Value.MAX_ALTS) {
      limits.reach(Limit.ALTERNATIVES);
      entries.remove(Value.MAX_ALTS / 2);
    }
    entries.add(entry);
  }
}
