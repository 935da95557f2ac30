package dev.tenure.checks.flow.heap;

import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The containers that loops have read from and removed from, for {@link Emptiness} to judge. */
final class Walks {
  record Removal(Obj container, int guard) {}

  final List<Removal> removals = new ArrayList<>(0);
  private final Cursor at;

  /** For each element that a loop has read, its container. */
  private final Map<Obj, Obj> sources = new HashMap<>(0);

  /** When a single element of each container was last read or nulled. */
  private final Map<Obj, Integer> walkedAt = new HashMap<>(0);

  Walks(Cursor at) {
    this.at = at;
  }

  boolean isWalkedBy(Loop loop, Obj container) {
    return walkedAt.getOrDefault(container, 0) > loop.started();
  }

  void removed(Obj container, int guard) {
    if (at.loop != null) {
      removals.add(new Removal(container, guard));
    }
  }

  void nulled(Obj array, int guard) {
    walkedAt.put(array, at.tick());
    removed(array, guard);
  }

  void read(Value elements, Value containers, @Nullable Obj key) {
    Obj container = containers.only();
    boolean sameEachTime = key != null && key.constant() != null && key.number() == null;
    if (container != null && at.loop != null && !sameEachTime) {
      walkedAt.put(container, at.tick());
      for (Value.Alt element : elements.alts()) {
        sources.put(element.obj(), container);
      }
    }
  }

  /** The container that this is an element of, or a part of an element of. */
  @Nullable Obj sourceOf(Obj part) {
    Obj source = sources.get(part);
    return source != null || part.holder() == null ? source : sourceOf(part.holder());
  }
}
