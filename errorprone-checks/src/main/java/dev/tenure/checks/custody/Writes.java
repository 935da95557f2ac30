package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies what a callee stores in fields and collections, and what it takes out of them. */
final class Writes {
  private final Calls calls;
  private final State state;
  private final Guards guards;
  private final Duties duties;
  private final Heap heap;
  private final MethodInfo callee;
  private final Summary summary;
  private final List<Effect> effects;
  private final List<Calls.Argument> arguments;
  private final Operands operands;
  private final Site site;
  private final int started;

  Writes(
      Calls calls,
      MethodInfo callee,
      Summary summary,
      List<Effect> effects,
      List<Calls.Argument> arguments,
      Operands operands,
      Site site) {
    this.calls = calls;
    this.state = calls.state;
    this.guards = state.guards;
    this.duties = calls.duties;
    this.heap = calls.heap;
    this.callee = callee;
    this.summary = summary;
    this.effects = effects;
    this.arguments = arguments;
    this.operands = operands;
    this.site = site;
    this.started = state.tick();
  }

  void store(Effect effect, int paths) {
    Term place = effect.operand(1);
    Value value = operands.valueOf(effect.operand(0));
    Drop drop = summary.drops().get(place);
    boolean isField = !Term.isElement(place.lastStep());
    int guard = paths;
    if (isField && summary.isInferred()) {
      boolean ofCaller = effect.operand(0).root() == Term.Root.ARGUMENT && !effect.sometimes();
      for (Value.Alt holder : state.on(operands.valueOf(place.parent()), paths)) {
        if (holder.thing().constant == null) {
          replace(holder, place, value, drop, ofCaller);
        }
        if (effect.sometimes() && holder.thing().constant == null) {
          heap.refresh(holder.thing(), operands.fieldOf(place));
        }
      }
    }
    if (!isField && !summary.isInferred() && summary.contract().has(Verb.RETURNS, place)) {
      for (Value.Alt container : state.on(operands.valueOf(place.parent()), paths)) {
        calls.drops.displace(
            container.thing(), operands.valueOf(place), value, container.guard(), site);
      }
    }
    if (effect.sometimes()) {
      guard = state.where(paths, guards.fresh());
    }
    // When a library declines to store something is not followed, so that is no loss.
    int offered = summary.isInferred() ? paths : state.here;
    for (Value.Alt alt : state.on(value, guards.minus(offered, guard))) {
      duties.settle(alt.thing(), alt.guard());
    }
    put(value, place, guard);
  }

  /** If the old value of a field is lost, that is reported where the callee loses it. */
  private void replace(
      Value.Alt holder, Term place, Value value, @Nullable Drop drop, boolean ofCaller) {
    Thing.Cell cell = heap.cell(holder.thing(), operands.fieldOf(place), null);
    boolean crosses = !holder.thing().isThis() && place.root() == Term.Root.THIS;
    if (drop != null && drop.kind != Drop.Kind.REMOVED) {
      calls.drops.overwrite(cell, value, holder.guard(), site, drop);
    } else if (ofCaller && !crosses) {
      calls.drops.overwrite(cell, value, holder.guard(), site, null);
    }
    for (Value.Alt old : state.on(cell.value, holder.guard())) {
      Thing thing = old.thing();
      if (drop != null
          && state.loop == null
          && thing.needsRelease()
          && thing.custody.settled == Guards.NEVER) {
        drop.isEvident = true;
      }
      if (thing.path == null) {
        duties.settleAll(thing, old.guard());
      }
    }
  }

  void put(Value value, Term place, int paths) {
    for (Value.Alt holder : state.on(operands.valueOf(place.parent()), paths)) {
      Thing thing = holder.thing();
      if (Term.isElement(place.lastStep())) {
        heap.storeElement(thing, operands.keyOf(place), value, holder.guard(), site);
      } else if (thing.constant == null) {
        Thing.Cell cell = heap.cell(thing, operands.fieldOf(place), null);
        for (Value.Alt alt : value.alts()) {
          if (alt.thing().type.equals(state.anyType()) && alt.thing().constant == null) {
            alt.thing().type = cell.initial.type;
            alt.thing().name = cell.initial.name;
          }
        }
        heap.storeField(thing, cell, value, holder.guard(), site);
        value.alts().forEach(alt -> makePartOf(thing, alt.thing()));
      }
    }
  }

  /** What a callee makes for a new object is a part of it: whoever takes it may release it. */
  private void makePartOf(Thing whole, Thing thing) {
    boolean isOfCallee = summary.isInferred() && thing.born > started && thing.acquisition == null;
    if (isOfCallee && whole.path == null && thing.holder == null && whole.born < thing.born) {
      thing.holder = whole;
    }
  }

  void view(Effect effect, int paths) {
    List<Value.Alt> bases = state.on(operands.valueOf(effect.operand(0)), paths);
    for (Value.Alt view : state.on(operands.valueOf(effect.operand(1)), paths)) {
      for (Value.Alt base : bases) {
        if (view.thing().path != null) {
          duties.share(base.thing(), base.guard());
        }
        if (base.thing().constant == null
            && view.thing().constant == null
            && !base.thing().equals(view.thing())) {
          view.thing().bases = Thing.with(view.thing().bases, base);
        }
      }
    }
  }

  void clear(Effect effect, Thing container, int guard) {
    if (container.constant != null) {
      return;
    }
    container.isCleared = true;
    heap.blur(container, null);
    Drop drop = summary.drops().get(effect.operand(0).then(Term.ANY_ELEMENT));
    boolean givesElement = false;
    for (Effect other : effects) {
      givesElement |=
          other.verb() == Verb.RETURNS && other.operand(0).parent().equals(effect.operand(0));
    }
    if (summary.isInferred()
        ? drop != null || givesElement
        : givesElement || !removesWhatCallerHas(container)) {
      calls.drops.remove(container, guard, site, drop);
    }
  }

  /** Whether the call removes an object that did not come out of the container. */
  private boolean removesWhatCallerHas(Thing container) {
    for (Calls.Argument argument : arguments) {
      for (Value.Alt alt : argument.value().alts()) {
        Thing thing = alt.thing();
        boolean isElement = thing.isElement && container.equals(thing.holder);
        boolean isPosition =
            thing.constant != null || (thing.isNumber() && callee.parameters().get(0).isNumber());
        if (!isElement && !isPosition && thing.closure == null) {
          return true;
        }
      }
    }
    return false;
  }
}
