package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Evaluates the paths and conditions of a contract at one call. */
final class Terms {
  private final State state;
  private final Invocation call;
  private @Nullable Map<Term, Value> known;
  private @Nullable Value result;

  Terms(State state, Invocation call) {
    this.state = state;
    this.call = call;
  }

  /** Evaluates a path now, so that the callee's own stores cannot change what it means. */
  void pin(Term term) {
    Term.Root root = term.root();
    if (term.depth() > 0
        && term.isDefinite()
        && root != Term.Root.RESULT
        && root != Term.Root.TEMPORARY
        && root != Term.Root.ARGS) {
      define(term, value(term));
    }
  }

  Callee callee() {
    return call.callee;
  }

  void define(Term term, Value value) {
    if (term.equals(Term.RESULT)) {
      result = value;
      return;
    }
    if (known == null) {
      known = new HashMap<>();
    }
    known.put(term, value);
  }

  Value value(Term term) {
    boolean isResult = term.root() == Term.Root.RESULT && term.depth() == 0;
    Value value = isResult ? result : known == null ? null : known.get(term);
    if (value != null) {
      return value;
    }
    if (term.depth() == 0) {
      return root(term);
    }
    Value holder = value(term.parent());
    String step = term.lastStep();
    if (Term.isElement(step)) {
      return state.containers.read(holder, key(step), state.contracts.anyType(), call.site);
    }
    Value.Builder held = state.values.builder();
    for (Value.Alt alt : holder.alts()) {
      state.heap.load(alt.obj(), field(alt.obj(), step), alt.guard(), held);
    }
    return held.build();
  }

  FieldFacts field(Obj holder, String step) {
    boolean slot = step.equals(Term.METHOD_SLOT);
    return state.heap.fieldOf(holder, slot ? "#" + call.callee.name() + FieldFacts.GETTER : step);
  }

  /** The key in an element step, or null for any element. */
  @Nullable Value key(String step) {
    if (step.equals(Term.ANY_ELEMENT) || step.equals(Term.SOME_ELEMENT)) {
      return step.equals(Term.ANY_ELEMENT) ? null : Value.of(state.values.unknown());
    }
    if (step.equals(Term.LAST_ELEMENT)) {
      return Value.of(state.values.constant(step, state.contracts.anyType()));
    }
    boolean isArgument = step.startsWith("[arg");
    int number = Integer.parseInt(step, isArgument ? 4 : 1, step.length() - 1, 10);
    return isArgument ? argument(number) : Value.of(state.values.number(number));
  }

  private Value root(Term term) {
    return switch (term.root()) {
      case THIS -> call.receiver != null ? call.receiver : Value.of(state.values.unknown());
      case ARGUMENT -> argument(term.number());
      case LAST -> argument(call.arguments.length - 1);
      case STATIC -> {
        TypeFacts type = state.contracts.typeNamed(term.name());
        yield Value.of(type == null ? state.values.unknown() : state.values.statics(type));
      }
      case RESULT, TEMPORARY -> made(term);
      case NULL, WORD, ARGS -> Value.of(state.values.nothing());
      case TRUE -> state.predicates.bool(Guards.ALWAYS);
      case FALSE -> state.predicates.bool(Guards.NEVER);
      case NUMBER -> Value.of(state.values.number(term.number()));
    };
  }

  private Value argument(int index) {
    boolean exists = index >= 0 && index < call.arguments.length;
    return exists ? call.arguments[index] : Value.of(state.values.unknown());
  }

  private Value made(Term term) {
    boolean isResult = term.root() == Term.Root.RESULT;
    Value value =
        isResult && call.callee.isConstructor() && call.receiver != null
            ? call.receiver
            : Value.of(isResult ? state.values.fresh(call.resultType) : state.values.unknown());
    define(term, value);
    return value;
  }

  /** The expression at the call that a path starts from. */
  Site site(Term term) {
    int index = term.root() == Term.Root.LAST ? call.arguments.length - 1 : term.number();
    return switch (term.root()) {
      case THIS -> call.receiverSite;
      case ARGUMENT, LAST ->
          index >= 0 && index < call.arguments.length ? call.argumentSites[index] : call.site;
      default -> call.site;
    };
  }

  /** The paths on which a condition holds. */
  int holds(Condition condition, Value subject) {
    int yes = state.predicates.ask(condition.question(), subject);
    return condition.holds() ? yes : state.guards.not(yes);
  }
}
