package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Frames;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.loans.Ledger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Describes a method's calls of the functions that it was given, and the frames around them. */
final class Callbacks {
  private final Guards guards;
  private final Recorder recorder;
  private final Ledger ledger;
  private final Names names;
  private final Conditions conditions;
  private final int normal;
  private final List<Effect> effects;

  Callbacks(
      Guards guards,
      Recorder recorder,
      Ledger ledger,
      Names names,
      Conditions conditions,
      int normal,
      List<Effect> effects) {
    this.guards = guards;
    this.recorder = recorder;
    this.ledger = ledger;
    this.names = names;
    this.conditions = conditions;
    this.normal = normal;
    this.effects = effects;
  }

  /** Those that come before some reclaim of the method, and what it uses after them. */
  void describeEarly() {
    describe(false);
    for (Map.Entry<Obj, Integer> use : recorder.usedAfterCallback.entrySet()) {
      effects.add(
          conditions.effect(
              Verb.USES, List.of(names.of(use.getKey(), normal)), use.getValue(), normal, ""));
    }
  }

  /** Those that come after all its reclaims. */
  void describeLate() {
    describe(true);
  }

  private boolean isLate(Recorder.Callback callback) {
    return callback.reclaimsBefore() > 0 && callback.reclaimsBefore() == recorder.reclaims.size();
  }

  private void describe(boolean afterReclaims) {
    List<Recorder.Callback> callbacks = new ArrayList<>(recorder.callbacks);
    callbacks.removeIf(callback -> isLate(callback) != afterReclaims);
    Map<Frames.Frame, Term> open = new LinkedHashMap<>(0);
    for (int i = 0; i < callbacks.size(); i++) {
      Recorder.Callback callback = callbacks.get(i);
      Analysis.Event event = callback.event();
      List<Term> operands = new ArrayList<>();
      List<Obj> lent = new ArrayList<>();
      for (Value value : event.values()) {
        Obj obj = value.only();
        operands.add(obj == null ? names.anonymous() : names.of(obj, event.guard()));
        if (obj != null && obj.path() == null && operands.size() > 2) {
          lent.add(obj);
        }
      }
      names.describe(effects, false);
      pushFrames(callback, open);
      effects.add(conditions.effect(Verb.CALLS, operands, event.guard(), normal, ""));
      endFrames(open, i + 1 < callbacks.size() ? callbacks.get(i + 1).frames() : List.of());
      for (Obj obj : lent) {
        int after = guards.and(event.guard(), normal);
        if (guards.implies(after, ledger.dead(obj, after))) {
          effects.add(Effect.of(Verb.FREES, names.of(obj, after)));
        }
      }
    }
  }

  /** What a callback borrows inside a frame of this method ends with that frame. */
  private void pushFrames(Recorder.Callback callback, Map<Frames.Frame, Term> open) {
    int after = guards.and(callback.event().guard(), normal);
    for (Frames.Frame frame : callback.frames()) {
      if (guards.implies(after, frame.ended()) && !open.containsKey(frame)) {
        Term token = names.anonymous();
        effects.add(Effect.of(Verb.PUSHES, names.lender(frame.lender, after, effects), token));
        open.put(frame, token);
      }
    }
  }

  /** Ends the open frames, the innermost first, except those around the next callback too. */
  private void endFrames(Map<Frames.Frame, Term> open, List<Frames.Frame> aroundTheNext) {
    List<Frames.Frame> frames = new ArrayList<>(open.keySet());
    Collections.reverse(frames);
    frames.removeAll(aroundTheNext);
    for (Frames.Frame frame : frames) {
      effects.add(Effect.of(Verb.ENDS, Objects.requireNonNull(open.remove(frame))));
    }
  }
}
