package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Frames;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.loans.Ledger;
import dev.tenure.checks.loans.Parts;
import dev.tenure.checks.protocol.Sharing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes what a method does to the objects that its caller can name. */
final class Recorder implements Analysis.OfUses {
  private static final int MAX_NOTES = 48;
  private static final int MAX_CALLBACKS = 4;

  /** All that happened under one verb to the same objects. */
  static final class Note {
    final Verb verb;
    final List<Obj> objs;
    final Site site;
    final @Nullable Event event;
    int guard;
    int count;

    Note(Verb verb, List<Obj> objs, Site site, @Nullable Event event) {
      this.verb = verb;
      this.objs = objs;
      this.site = site;
      this.event = event;
    }
  }

  /** A call of a function that the caller passed, and the frames that were open around it. */
  record Callback(Event event, int reclaimsBefore, List<Frames.Frame> frames) {}

  final List<Note> notes = new ArrayList<>();
  final List<Note> reclaims = new ArrayList<>();
  final List<Callback> callbacks = new ArrayList<>();

  /** The arguments that are used after a callback, which may have reclaimed them. */
  final Map<Obj, Integer> usedAfterCallback = new LinkedHashMap<>();

  final List<Event> predictions = new ArrayList<>();
  final Set<Obj> lenders = new LinkedHashSet<>();
  final Set<Obj> framed = new HashSet<>();
  boolean locks;
  boolean awaits;
  @Nullable Outcome outcome;

  // Uses go by path, since every read of an unknown element is an object of its own.
  private final Map<Term, Note> uses = new HashMap<>();
  private final Map<Term, Note> reads = new HashMap<>();
  private final Map<List<Object>, Note> others = new HashMap<>();

  private final State state;
  private final Guards guards;
  private final Ledger ledger;
  private final Conflicts conflicts;
  final Relevance relevance;

  Recorder(State state, Relevance relevance, Ledger ledger) {
    this.ledger = ledger;
    this.relevance = relevance;
    this.state = state;
    this.guards = state.guards;
    this.conflicts = new Conflicts(guards);
  }

  private @Nullable Note note(
      Verb verb, List<Obj> objs, int guard, Site site, @Nullable Event event) {
    List<Object> key = new ArrayList<>(objs);
    key.add(verb);
    boolean ofNumbers = verb == Verb.REQUIRES;
    if (ofNumbers) {
      key.add(site.tree());
    }
    Note note = others.get(key);
    int limit = event == null || ofNumbers ? MAX_NOTES : 2 * MAX_NOTES;
    if (note == null
        && guard != Guards.NEVER
        && guards.limits.allow(notes.size() < limit, Limit.CONTRACT)) {
      note = new Note(verb, objs, site, event);
      others.put(key, note);
      notes.add(note);
    }
    if (note != null) {
      note.guard = guards.or(note.guard, guard);
    }
    return note;
  }

  private void noteUse(Obj obj, boolean deep, int guard, Site site) {
    Map<Term, Note> byPath = deep ? reads : uses;
    Term path = Objects.requireNonNull(obj.path());
    Note note = byPath.get(path);
    if (note == null
        && guard != Guards.NEVER
        && guards.limits.allow(notes.size() < MAX_NOTES, Limit.CONTRACT)) {
      note = new Note(deep ? Verb.READS : Verb.USES, List.of(obj), site, null);
      byPath.put(path, note);
      notes.add(note);
    }
    // The first few uses of a field say enough, and each more tangles the guard.
    if (note != null && note.count++ < (obj.holder() == null && state.isExact() ? MAX_NOTES : 3)) {
      note.guard = guards.or(note.guard, guard);
    }
  }

  boolean isUsed(Term path) {
    return uses.containsKey(path) || reads.containsKey(path);
  }

  @Override
  public void use(Use use) {
    if (state.runsLater()) {
      return;
    }
    boolean deep = use.need() == Need.CONTENTS;
    Obj only = use.value().only();
    if (only != null
        && (deep ? !only.hasParts() : only.views().length + only.candidates().length == 0)
        && (only.loans().length == 0 || !conflicts.arePossible())
        && !relevance.isWorthTellingOfUse(only, deep)) {
      return;
    }
    List<Parts.Part> parts =
        Parts.of(
            guards, use.value(), use.guard(), deep ? Parts.Depth.CONTENTS : Parts.Depth.ITSELF);
    if (!ledger.isEmpty() && !ledger.deaths(parts).isEmpty()) {
      // The fault is this method's, so its callers are not told.
      return;
    }
    for (int i = 0; i < parts.size(); i++) {
      Parts.Part part = parts.get(i);
      Obj obj = part.obj();
      if (use.need() != Need.PRESENT && conflicts.arePossible()) {
        noteConflicts(part);
      }
      if (relevance.isWorthTellingOfUse(obj, deep) && !obj.has(Trait.HANDLE)) {
        int guard = unreplaced(obj, deep, part.guard());
        noteUse(obj, deep, guard, use.site());
        if (use.need() != Need.PRESENT && !deep && !callbacks.isEmpty()) {
          noteUseAfterCallbacks(obj, guard);
        }
        if (use.need() != Need.PRESENT && !reclaims.isEmpty()) {
          noteUseAfterReclaims(obj, guard);
        }
      }
    }
  }

  private void noteUseAfterCallbacks(Obj obj, int guard) {
    for (Callback callback : obj.holder() == null ? callbacks : List.<Callback>of()) {
      int after = guards.and(guard, callback.event().guard());
      if (after != Guards.NEVER
          && callback.reclaimsBefore() == 0
          && !obj.equals(callback.event().value(0).only())) {
        usedAfterCallback.putIfAbsent(obj, after);
      }
    }
  }

  private void noteUseAfterReclaims(Obj obj, int guard) {
    for (Note reclaim : reclaims) {
      Obj lender = reclaim.objs.get(0);
      if (obj.loans().length == 0 && !obj.has(Trait.LENDER) && lender.path() != null) {
        int after = guards.and(guard, reclaim.guard);
        note(Verb.REUSES, List.of(obj, lender), after, reclaim.site, null);
      }
    }
  }

  @Override
  public void reclaim(Reclaim reclaim) {
    if (!state.runsLater() && !overwritesTemporary(reclaim.event())) {
      conflicts.reclaim(reclaim);
    }
  }

  /** Callers are not told of this, or every method above it would have to be searched. */
  private static boolean overwritesTemporary(Event event) {
    Obj lender =
        event.verb() == Verb.RECLAIMS && event.effect().sometimes() ? event.value(0).only() : null;
    return lender != null && SharedTemporaries.mayBeOne(lender);
  }

  private void noteConflicts(Parts.Part part) {
    for (Conflicts.Conflict each : conflicts.of(part)) {
      note(Verb.REUSES, List.of(each.lender(), each.reclaimed()), each.guard(), each.site(), null);
    }
  }

  /** The paths on which the elements on the way to an object are still the caller's. */
  private int unreplaced(Obj obj, boolean contents, int paths) {
    int guard = paths;
    for (Obj container = contents ? obj : obj.holder();
        container != null;
        container = container.holder()) {
      for (Cell cell : container.cells()) {
        if (cell.field() == null) {
          guard = guards.minus(guard, cell.cleared());
          for (int i = 0; cell.index() != null && i < cell.entries().size(); i++) {
            guard = guards.minus(guard, cell.entries().get(i).guard());
          }
        }
      }
    }
    return guard;
  }

  @Override
  public void effect(Event event) {
    if (state.runsLater() || overwritesTemporary(event)) {
      return;
    }
    Value lender = Sharing.lenderOf(event);
    Obj only = lender == null ? null : lender.only();
    if (only != null && only.path() != null && only.has(Trait.SINGLE_THREADED)) {
      lenders.add(only);
    }
    switch (event.verb()) {
      case RECLAIMS,
          CLOSES,
          POPS,
          ENDS,
          FREES,
          RETIRES_ALL,
          REVIVES,
          FINISHES,
          NEEDS_FRAME,
          PUSHES ->
          onSubject(event);
      case RESOLVES, RETIRES -> onHandle(event);
      case REUSES -> onReuse(event);
      case REQUIRES -> onRequirement(event);
      case CALLS -> onCallback(event);
      case PREDICTS -> predictions.add(event);
      case LOCKS -> locks = true;
      case AWAITS -> awaits = true;
      default -> {}
    }
  }

  private void onSubject(Event event) {
    Verb verb = event.verb();
    for (Value.Alt alt : event.value(0).alts()) {
      int guard = guards.and(event.guard(), alt.guard());
      Obj obj = alt.obj();
      if (verb == Verb.FREES
          && obj.path() == null
          && obj.loans().length == 0
          && obj.views().length == 1) {
        obj = obj.views()[0].obj();
      }
      Term path = obj.path();
      boolean wholesale = verb == Verb.FREES && !event.effect().operand(0).isDefinite();
      if (path == null || !(path.isDefinite() || (wholesale && path.parent().isDefinite()))) {
        continue;
      }
      if (verb == Verb.PUSHES || (verb == Verb.NEEDS_FRAME && framed.contains(obj))) {
        framed.add(obj);
        continue;
      }
      Note note = note(verb, List.of(obj), guard, event.site(), event);
      boolean reclaim = verb == Verb.RECLAIMS || verb == Verb.CLOSES || verb == Verb.POPS;
      if (note != null && reclaim && !reclaims.contains(note)) {
        reclaims.add(note);
      }
    }
  }

  private void onHandle(Event event) {
    for (Value.Alt handle : event.value(0).alts()) {
      Term path = handle.obj().path();
      for (Value.Alt pool :
          path == null || !path.isDefinite() ? new Value.Alt[0] : event.value(1).alts()) {
        int guard = guards.and(event.guard(), guards.and(handle.guard(), pool.guard()));
        note(event.verb(), List.of(handle.obj(), pool.obj()), guard, event.site(), event);
      }
    }
  }

  private void onReuse(Event event) {
    Obj lender = event.value(1).only();
    for (Parts.Part part : Parts.of(guards, event.value(0), event.guard(), Parts.Depth.ITSELF)) {
      if (lender != null
          && lender.path() != null
          && part.obj().path() != null
          && part.obj().loans().length == 0
          && !part.obj().equals(lender)) {
        note(Verb.REUSES, List.of(part.obj(), lender), part.guard(), event.site(), null);
      }
      for (Obj.Loan loan : part.obj().loans()) {
        if (lender != null && lender.path() != null && Conflicts.areApart(loan, lender)) {
          int guard = guards.and(part.guard(), loan.guard());
          note(Verb.REUSES, List.of(loan.lender(), lender), guard, event.site(), null);
        }
      }
    }
  }

  private void onRequirement(Event event) {
    Obj number = event.value(0).only();
    Term path = number == null ? null : number.path();
    if (number != null && path != null && path.depth() == 0 && state.loop() == null) {
      note(event.verb(), List.of(number), event.guard(), event.site(), event);
    }
  }

  /** Whether an object is a function that the method calls, which the caller then runs itself. */
  boolean isCalled(Obj obj) {
    for (Callback callback : callbacks) {
      if (obj.equals(callback.event().value(0).only())) {
        return true;
      }
    }
    return false;
  }

  private void onCallback(Event event) {
    Obj function = event.value(0).only();
    Term path = function == null ? null : function.path();
    if (path != null
        && path.root() == Term.Root.ARGUMENT
        && path.depth() == 0
        && guards.limits.allow(callbacks.size() < MAX_CALLBACKS, Limit.CONTRACT)) {
      List<Frames.Frame> open = new ArrayList<>();
      for (Frames.Frame frame : state.frames.all()) {
        if (frame.lender.path() != null && guards.implies(event.guard(), frame.open())) {
          open.add(frame);
        }
      }
      callbacks.add(new Callback(event, reclaims.size(), open));
    }
  }

  @Override
  public void finish(Outcome finished) {
    outcome = finished;
    if (!conflicts.arePossible()) {
      return;
    }
    for (Exit exit : finished.exits()) {
      Value value = exit.value();
      if (value != null) {
        Parts.of(guards, value, exit.guard(), Parts.Depth.CONTENTS).forEach(this::noteConflicts);
      }
    }
    for (Obj obj : state.reachable()) {
      if (obj.owner() == Obj.Owner.CALLER && obj.holder() == null) {
        Parts.of(guards, Value.of(obj), finished.normal(), Parts.Depth.KEPT)
            .forEach(this::noteConflicts);
      }
    }
  }
}
