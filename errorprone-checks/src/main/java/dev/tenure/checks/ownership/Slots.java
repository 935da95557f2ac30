package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Slot;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The slot of each field that is declared in view, and what may become of its values unseen. */
final class Slots {
  private final Catalog catalog;
  private final Census census;
  private final IdentityHashMap<FieldFacts, Slot> byFacts = new IdentityHashMap<>();
  private final Map<VariableElement, Slot> byField = new LinkedHashMap<>();
  private final Strays strays;

  private final Set<TypeInfo> shuttingDown = new HashSet<>();

  Slots(Catalog catalog, Census census, Strays strays) {
    this.strays = strays;
    this.catalog = catalog;
    this.census = census;
  }

  /** Makes the fields known that a body names, before it is run. */
  void register(Code code) {
    for (VariableElement field : code.fields()) {
      TypeInfo owner = catalog.ownerOf(field);
      if (census.has(owner) && !byField.containsKey(field)) {
        Slot slot = new Slot(field, owner);
        byField.put(field, slot);
        byFacts.put(catalog.field(field), slot);
      }
    }
  }

  @Nullable Slot of(FieldFacts field) {
    return byFacts.get(field);
  }

  @Nullable Slot of(VariableElement field) {
    return byField.get(field);
  }

  List<Slot> all() {
    return List.copyOf(byField.values());
  }

  /** For a body that could not be followed. */
  void giveUpAllOf(Code code) {
    for (VariableElement field : code.fields()) {
      Slot slot = byField.get(field);
      if (slot != null) {
        slot.escapes = true;
      }
    }
  }

  /** For the fields of this name in the subclasses of a type. */
  void giveUpBelow(TypeInfo type, String name) {
    for (TypeInfo below : census.has(type) ? census.subtypesOf(type) : List.<TypeInfo>of()) {
      FieldFacts field = below.field(name);
      Slot slot = field == null ? null : of(field);
      if (slot != null) {
        slot.escapes = true;
      }
    }
  }

  void noteShutdown(Code code) {
    shuttingDown.add(code.type);
  }

  /** Whether a value of a field may be released in a way that its own class does not show. */
  boolean isReleasedUnseen(Slot slot) {
    // A class that releases a field itself has not given its value away.
    boolean isOwned =
        slot.released.stream()
            .anyMatch(each -> each.whole() && each.always() && !each.family().equals(Families.ANY));
    if ((!isOwned && (slot.escapes || isUnresolved(slot)))
        || (slot.released.isEmpty() && shuttingDown.contains(slot.owner))) {
      return true;
    }
    for (Slot.Released release : slot.released) {
      if (!release.onThis() && !slot.isStatic()) {
        return true;
      }
    }
    return slot.isShared
        && slot.acquired.stream().anyMatch(each -> strays.areBeside(each.code(), each.type()));
  }

  /** Whether code that javac could not resolve may name a field. */
  boolean isUnresolved(Slot slot) {
    return census.isUnresolvedSomewhere(slot.field);
  }

  /** Whether a value of a field also stands in another field, from which it may be released. */
  boolean isReleasedThroughAnother(Slot slot) {
    Set<Slot> seen = new HashSet<>(Set.of(slot));
    Deque<Slot> open = new ArrayDeque<>(othersOf(slot));
    while (!open.isEmpty()) {
      Slot other = open.remove();
      if (seen.add(other)) {
        if ((!other.released.isEmpty() && !tradePlaces(slot, other)) || isReleasedUnseen(other)) {
          return true;
        }
        open.addAll(other.copiedTo);
      }
    }
    return false;
  }

  /** Whether two fields each start with a resource and swap them, so that both are always full. */
  private static boolean tradePlaces(Slot one, Slot other) {
    return one.copiedTo.contains(other)
        && other.copiedTo.contains(one)
        && startsFull(one)
        && startsFull(other);
  }

  private static boolean startsFull(Slot slot) {
    return slot.acquired.stream()
        .anyMatch(each -> each.code().isConstructor() && each.always() && each.others().isEmpty());
  }

  /** The other fields that hold what a field holds. */
  static Set<Slot> othersOf(Slot slot) {
    Set<Slot> others = new LinkedHashSet<>(slot.copiedTo);
    for (Slot.Acquired acquired : slot.acquired) {
      others.addAll(acquired.others());
    }
    others.remove(slot);
    return others;
  }
}
