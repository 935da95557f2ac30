package dev.tenure.checks.ownership;

import com.sun.source.tree.Tree;
import dev.tenure.checks.census.Call;
import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.census.RunCounts;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Slot;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Finds the fields that a class fills with resources and that its clean-up does not release. */
final class ForgottenFields {
  /**
   * A field that a class must release.
   *
   * @param acquired the first acquisition, or null if only its setter shows that the class owns it
   */
  private record Duty(Slot slot, Slot.@Nullable Acquired acquired, Site origin) {}

  private final Catalog catalog;
  private final Census census;
  private final Slots slots;
  private final CleanUps cleanUps;
  private final RunCounts runCounts;
  private final List<Breach> breaches = new ArrayList<>();
  private final Map<Slot, List<TypeInfo>> blamed = new HashMap<>();

  ForgottenFields(
      Catalog catalog, Census census, Slots slots, CleanUps cleanUps, RunCounts runCounts) {
    this.catalog = catalog;
    this.census = census;
    this.slots = slots;
    this.cleanUps = cleanUps;
    this.runCounts = runCounts;
  }

  List<Breach> find() {
    Map<TypeInfo, Map<Slot, Duty>> duties = new LinkedHashMap<>();
    Map<Code, Set<Slot>> releasedBy = new HashMap<>();
    for (Slot slot : slots.all()) {
      for (Slot.Released release : slot.released) {
        if (release.onThis() && (release.whole() || !slot.acquired.isEmpty())) {
          releasedBy.computeIfAbsent(release.code(), code -> new HashSet<>()).add(slot);
        }
      }
      boolean ownsBySetter =
          slot.released.stream().anyMatch(each -> each.replaces() && each.whole());
      if (!slot.isStatic()
          && !slots.isReleasedUnseen(slot)
          && (ownsBySetter || !slots.isReleasedThroughAnother(slot))) {
        addDuties(slot, duties);
      }
    }
    List<TypeInfo> types = new ArrayList<>(duties.keySet());
    types.sort(Comparator.comparingInt(type -> type.lineage().size()));
    for (TypeInfo type : types) {
      judge(type, Objects.requireNonNull(duties.get(type)).values(), releasedBy);
    }
    return breaches;
  }

  private static void addDuties(Slot slot, Map<TypeInfo, Map<Slot, Duty>> duties) {
    for (Slot.Acquired acquired : slot.acquired) {
      TypeInfo type = acquired.onThis() ? acquired.code().type : slot.owner;
      duties
          .computeIfAbsent(type, key -> new LinkedHashMap<>())
          .putIfAbsent(slot, new Duty(slot, acquired, acquired.site()));
    }
    for (Slot.Released release : slot.released) {
      if (release.replaces()
          && release.whole()
          && !release.family().equals(Families.ANY)
          && !release.family().equals(Families.LENT)) {
        duties
            .computeIfAbsent(release.code().type, key -> new LinkedHashMap<>())
            .putIfAbsent(slot, new Duty(slot, null, release.site()));
      }
    }
  }

  private void judge(TypeInfo type, Collection<Duty> duties, Map<Code, Set<Slot>> releasedBy) {
    List<Code> ends = cleanUps.entriesOf(type, this::mayEndObject);
    Set<Code> reached = cleanUps.reachedFrom(ends, type);
    if (reached.stream().noneMatch(releasedBy::containsKey)) {
      // Whatever it is called, a method that releases and fills nothing is the clean-up.
      ends = new ArrayList<>(ends);
      ends.addAll(
          cleanUps.entriesOf(
              type,
              code -> cleanUps.mayBeCleanUp(code) && releasedCount(code, type, releasedBy) > 0));
      reached = cleanUps.reachedFrom(ends, type);
    }
    if (reached.stream().anyMatch(this::reflects)) {
      return;
    }
    Code main = mainCleanUp(type, ends, releasedBy);
    List<Duty> forgotten = new ArrayList<>();
    for (Duty duty : duties) {
      List<Slot.Released> releases = duty.slot().released;
      Set<Code> atTheEnd = reached;
      if (releases.stream().anyMatch(release -> atTheEnd.contains(release.code()))) {
        judgeCondition(duty, atTheEnd);
      } else if (Collections.disjoint(duty.slot().sharedBy, reached)
          && !isExcused(duty, type, main, releasedBy)) {
        forgotten.add(duty);
        blamed.computeIfAbsent(duty.slot(), slot -> new ArrayList<>()).add(type);
      }
    }
    if (!forgotten.isEmpty()) {
      report(type, main, forgotten);
    }
  }

  /** Whether a body, or one that it calls, reads fields by reflection. */
  private boolean reflects(Code code) {
    return Stream.concat(
            Stream.of(code), code.callees().stream().map(census::of).filter(Objects::nonNull))
        .flatMap(each -> each.callees().stream())
        .anyMatch(callee -> callee.owner().name().endsWith(".reflect.Field"));
  }

  /** A callback of a library may be the end of an object, whatever its name. */
  private boolean mayEndObject(Code code) {
    return Names.endsLife(code.name())
        || Names.stops(code.name())
        || (census.isCallback(code) && !Names.repeats(code.name()) && !Names.setsUp(code.name()));
  }

  private int releasedCount(Code entry, TypeInfo type, Map<Code, Set<Slot>> releasedBy) {
    Set<Slot> released = new HashSet<>();
    for (Code code : cleanUps.reachedFrom(List.of(entry), type)) {
      released.addAll(releasedBy.getOrDefault(code, Set.of()));
    }
    return released.size();
  }

  /** The method in which a missing release belongs: the one that releases most. */
  private @Nullable Code mainCleanUp(
      TypeInfo type, List<Code> ends, Map<Code, Set<Slot>> releasedBy) {
    Code best = null;
    int bestScore = 0;
    for (Code code : ends) {
      boolean isNamed =
          Names.isCleanUp(code.name()) && code.method != null && code.method.parameters().isEmpty();
      int score = 2 * releasedCount(code, type, releasedBy) + (isNamed ? 1 : 0);
      if (score > bestScore) {
        best = code;
        bestScore = score;
      }
    }
    return best;
  }

  private boolean isExcused(
      Duty duty, TypeInfo type, @Nullable Code main, Map<Code, Set<Slot>> releasedBy) {
    Slot slot = duty.slot();
    Slot.Acquired acquired = duty.acquired();
    if (blamed.getOrDefault(slot, List.of()).stream().anyMatch(type::isSubtypeOf)) {
      return true;
    }
    for (Slot.Released release : slot.released) {
      TypeInfo releaser = release.code().type;
      if (!releaser.equals(type) && releaser.isSubtypeOf(type)) {
        return true;
      }
    }
    if (gettersOf(slot).stream().anyMatch(census::isCallback)) {
      // The library that asks for the value may well be the one to release it.
      return true;
    } else if (acquired != null && acquired.family().equals(Families.LENT)) {
      return main == null || !Names.endsLife(main.name()) || !freesLoans(main, releasedBy);
    } else if (main != null && cleanUps.recycles(main)) {
      return true;
    } else if (main != null) {
      return Names.endsLife(main.name()) ? isMadeInMain(type) : runCounts.livesWithTheProcess(type);
    }
    return acquired == null
        || !acquired.onThis()
        || !slot.released.isEmpty()
        || runCounts.livesWithTheProcess(type)
        || isLeftToOthers(slot, type);
  }

  private static boolean freesLoans(Code cleanUp, Map<Code, Set<Slot>> releasedBy) {
    for (Slot slot : releasedBy.getOrDefault(cleanUp, Set.of())) {
      if (slot.released.stream()
          .anyMatch(each -> each.code().equals(cleanUp) && each.family().equals(Families.LENT))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a class is the program itself, whose clean-up is followed by the end of the process.
   */
  private boolean isMadeInMain(TypeInfo type) {
    List<Call> creations = new ArrayList<>();
    for (Code code : census.in(type)) {
      if (code.isConstructor()) {
        creations.addAll(census.callsOf(code));
      }
    }
    return !creations.isEmpty()
        && creations.stream().allMatch(call -> RunCounts.isMain(call.caller()) && !call.repeats())
        && census.in(type).stream().noneMatch(census::isCallback);
  }

  /** Whether code that is not in view can get at a field, and so may be meant to release it. */
  private boolean isLeftToOthers(Slot slot, TypeInfo type) {
    TypeElement element = Objects.requireNonNull(type.element());
    boolean awaitsSubclass =
        element.getModifiers().contains(Modifier.ABSTRACT) && census.subtypesOf(type).isEmpty();
    if (awaitsSubclass || element.getSuperclass().getKind() == TypeKind.ERROR) {
      return true;
    }
    Set<Modifier> modifiers = slot.field.getModifiers();
    boolean isOpen = modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    List<Code> accessors = census.accessorsOf(slot.field);
    if (isOpen && accessors.stream().allMatch(code -> code.type.equals(type))) {
      return true;
    }
    return gettersOf(slot).stream().anyMatch(getter -> census.callsOf(getter).isEmpty());
  }

  /** The methods that may hand the value of a field to other classes. */
  private List<Code> gettersOf(Slot slot) {
    TypeInfo held = catalog.type(slot.field.asType());
    List<Code> getters = new ArrayList<>(0);
    for (Code code : census.accessorsOf(slot.field)) {
      if (code.method != null
          && !code.isConstructor()
          && !code.isPrivate()
          && held.isSubtypeOf(code.method.result())) {
        getters.add(code);
      }
    }
    return getters;
  }

  /** What every object acquires is released by each, and not under a test of something else. */
  private void judgeCondition(Duty duty, Set<Code> atTheEnd) {
    Slot.Acquired acquired = duty.acquired();
    List<Slot.Released> releases = duty.slot().released;
    if (acquired != null
        && acquired.always()
        && acquired.code().isConstructor()
        && releases.stream()
            .allMatch(
                release -> dependsOnSomethingElse(release) && atTheEnd.contains(release.code()))) {
      Slot.Released release = releases.get(0);
      breaches.add(
          new Breach(
              Breach.Kind.SKIPPED_SOMETIMES,
              release.code().site(),
              duty.slot().name(),
              release.code().name(),
              duty.origin(),
              release.site()));
    }
  }

  /** A field that is filled only on first use does not tell whether the others are. */
  private static boolean dependsOnSomethingElse(Slot.Released release) {
    Slot other = release.onlyWith();
    return release.underForeignTest()
        || (other != null
            && !other.acquired.isEmpty()
            && other.filled.stream().noneMatch(each -> each.code().isConstructor())
            && other.acquired.stream()
                .noneMatch(each -> each.always() || Names.setsUp(each.code().name())));
  }

  private void report(TypeInfo type, @Nullable Code cleanUp, List<Duty> forgotten) {
    Duty first = forgotten.get(0);
    List<Slot> fields = forgotten.stream().map(Duty::slot).toList();
    String names = String.join("', '", fields.stream().map(Slot::name).toList());
    Site origin = first.acquired() == null ? null : first.origin();
    Site setter = first.acquired() == null ? first.origin() : null;
    if (cleanUp != null && cleanUp.type.equals(type)) {
      Fix fix = MissingLines.of(cleanUp, fields, catalog);
      breaches.add(
          new Breach(
              Breach.Kind.SKIPPED, cleanUp.site(), names, cleanUp.name(), origin, setter, fix));
    } else {
      Code any = census.in(type).get(0);
      Tree field =
          first.slot().owner.equals(type) ? catalog.trees().getTree(first.slot().field) : null;
      Site at = field == null ? any.site() : new Site(any.source, field, false, "");
      Breach.Kind kind = cleanUp == null ? Breach.Kind.NO_CLEAN_UP : Breach.Kind.SKIPPED;
      breaches.add(
          new Breach(
              kind,
              at,
              names,
              cleanUp == null ? any.owner.getSimpleName().toString() : cleanUp.name(),
              origin,
              setter));
    }
  }
}
