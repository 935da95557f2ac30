package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Flags and numbers that are asked for twice, of a query or of an array. They are the same until
 * the code changes an object that they were asked of.
 */
public final class Answers {
  private static final String ELEMENT = "[]";

  /** Every call and store looks through the answers, so only the newest are kept. */
  private static final int MAX_KEPT = 64;

  /** An answer that the method has itself stored holds in every later iteration too. */
  private record Answer(Value value, Set<FieldFacts> reads, int time, boolean stored) {}

  /** What a setter was given, and the paths on which it was called. */
  private record Setting(Value value, int paths) {}

  private final State state;

  /** By what is asked, followed by the objects that it is asked of. */
  private final Map<List<Object>, Answer> known = new LinkedHashMap<>();

  private final Map<List<Object>, Setting> settings = new LinkedHashMap<>();

  Answers(State state) {
    this.state = state;
  }

  /** The result of a query that reads these fields, given the one that its contract has made. */
  Value asked(Invocation call, Set<FieldFacts> reads, Value result, int started) {
    List<Object> key = new ArrayList<>(List.of(call.callee.name()));
    key.add(call.receiver == null ? call.callee.owner() : "");
    for (Value argument : call.arguments) {
      key.add(keyOf(argument));
    }
    if (call.receiver != null) {
      key.add(keyOf(call.receiver));
    }
    Obj made = result.only();
    boolean opaque =
        made != null
            && made.born > started
            && made.holder() == null
            && made.loans().length + made.views().length == 0
            && !state.predicates.hasTruth(made);
    Value answer = opaque ? recall(key, reads, result) : result;
    Setting setting = settings.get(key);
    return setting == null
        ? answer
        : state.values.narrow(choose(setting.paths(), setting.value(), answer));
  }

  private static Object keyOf(Value operand) {
    Obj only = operand.only();
    return only != null ? only : operand;
  }

  /** Notes a call that is no query, and passes its result on. */
  Value changedBy(Invocation call, Value result) {
    for (Value argument : call.arguments) {
      if (hasElements(argument)) {
        changed(argument);
      }
    }
    if (call.receiver != null) {
      called(call, call.receiver);
    }
    return result;
  }

  /** Forgets the answers that were worked out from a field. */
  public void written(FieldFacts field) {
    if (!known.isEmpty()) {
      known.values().removeIf(answer -> answer.reads().contains(field));
    }
  }

  /** With no body to read, the setter of a flag is known by the convention of Java beans. */
  private static List<String> gettersOf(Callee method) {
    if (method.parameters().size() != 1
        || !method.parameters().get(0).has(Trait.BOOLEAN)
        || !method.name().startsWith("set")) {
      return List.of();
    }
    String flag = method.name().substring("set".length());
    return List.of("is" + flag, "get" + flag);
  }

  /** A call that is no query changes every answer of its receiver. A setter tells a new one. */
  private void called(Invocation call, Value receiver) {
    Map<List<Object>, Setting> told = new LinkedHashMap<>();
    for (String getter : gettersOf(call.callee)) {
      List<Object> key = List.of(getter, "", keyOf(receiver));
      Setting old = settings.getOrDefault(key, new Setting(call.arguments[0], Guards.NEVER));
      Value value = choose(state.at.here, call.arguments[0], old.value());
      told.put(key, new Setting(value, state.guards.or(state.at.here, old.paths())));
    }
    changed(receiver);
    told.forEach((key, setting) -> keep(settings, key, setting));
  }

  private <T> void keep(Map<List<Object>, T> kept, List<Object> key, T value) {
    kept.put(key, value);
    if (kept.size() > MAX_KEPT) {
      kept.remove(kept.keySet().iterator().next());
      state.guards.limits.reach(Limit.ANSWERS);
    }
  }

  private Value choose(int paths, Value there, Value elsewhere) {
    Value.Builder both = state.values.builder();
    both.add(paths, there);
    both.add(state.guards.not(paths), elsewhere);
    return both.build();
  }

  /** A callee is taken to change no argument but an array or a collection. */
  private static boolean hasElements(Value argument) {
    Obj obj = argument.alts()[0].obj();
    return obj.has(Trait.CONTAINER) || obj.type().name().endsWith("[]");
  }

  /** An element that is a flag or a number. */
  public Value element(Value arrays, Value key, TypeFacts type) {
    Obj index = key.only() != null ? key.only() : state.values.unknown();
    Value.Builder result = state.values.builder();
    for (Value.Alt array : arrays.alts()) {
      result.add(
          array.guard(),
          recall(
              List.of(ELEMENT, array.obj(), index), Set.of(), Value.of(state.values.fresh(type))));
    }
    return result.build();
  }

  private Value recall(List<Object> key, Set<FieldFacts> reads, Value fresh) {
    Answer answer = known.get(key);
    if (answer == null) {
      keep(known, key, new Answer(fresh, reads, state.tick(), false));
    }
    return answer == null || state.heap.mayHaveChanged(answer.time())
        ? fresh
        : state.values.narrow(answer.value());
  }

  /** Notes that an element was set on some paths. Those at other indices may be the same one. */
  public void store(Obj array, Value key, Value value, int paths) {
    Obj index = key.only();
    Answer old = index == null ? null : known.get(List.of(ELEMENT, array, index));
    known
        .keySet()
        .removeIf(
            other ->
                other.contains(array)
                    && !(index != null
                        && other.get(0).equals(ELEMENT)
                        && state.numbers.areDifferent(index, (Obj) other.get(2))));
    if (index != null) {
      Value before = old == null ? Value.of(state.values.unknown()) : old.value();
      Value after = choose(paths, state.sums.stored(value, before), before);
      keep(known, List.of(ELEMENT, array, index), new Answer(after, Set.of(), state.tick(), true));
    }
  }

  /** Nearly every statement could change {@code this}, and is taken not to, as with its fields. */
  public void changed(Value value) {
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      if (!obj.has(Trait.VALUE) && !obj.has(Trait.INTEGER) && !obj.isThis()) {
        known.keySet().removeIf(key -> key.contains(obj) || key.contains(value));
        settings.keySet().removeIf(key -> key.contains(obj));
      }
    }
  }

  /** Forgets what was asked between two times, so that each iteration of a loop asks afresh. */
  void expire(int from, int to) {
    known
        .values()
        .removeIf(answer -> !answer.stored() && answer.time() > from && answer.time() < to);
  }
}
