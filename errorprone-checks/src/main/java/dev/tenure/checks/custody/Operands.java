package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the values that the paths of a contract stand for at one call. */
final class Operands {
  private final State state;
  private final Heap heap;
  private final MethodInfo callee;
  private final Calls.@Nullable Argument receiver;
  private final List<Calls.Argument> arguments;
  private final Site site;
  private final Map<Term, Value> bound = new HashMap<>();
  private final Supplier<Value> result;

  Operands(
      Calls calls,
      MethodInfo callee,
      Calls.@Nullable Argument receiver,
      List<Calls.Argument> arguments,
      Site site,
      Supplier<Value> result) {
    this.state = calls.state;
    this.heap = calls.heap;
    this.callee = callee;
    this.receiver = receiver;
    this.arguments = arguments;
    this.site = site;
    this.result = result;
  }

  void bind(Term term, Value value) {
    bound.put(term, value);
  }

  /** The value at a path. A path means the same throughout the call, however it is written to. */
  Value valueOf(Term term) {
    if (term.equals(Unknown.VALUE)) {
      return Value.of(state.unknown(state.anyType()));
    }
    Value value = bound.get(term);
    if (value == null) {
      value = term.depth() == 0 ? rootOf(term) : stepFrom(valueOf(term.parent()), term);
      bound.put(term, value);
    }
    return value;
  }

  /**
   * Acts on each thing that a path may stand for on some paths, with the paths on which it does.
   */
  void each(Term term, int paths, ObjIntConsumer<Thing> action) {
    for (Value.Alt alt : state.on(valueOf(term), paths)) {
      action.accept(alt.thing(), alt.guard());
    }
  }

  private Value stepFrom(Value holders, Term term) {
    if (Term.isElement(term.lastStep())) {
      Thing key = keyOf(term);
      return heap.map(
          holders, state.anyType(), holder -> heap.element(holder, key, state.anyType()));
    }
    return heap.map(holders, state.anyType(), holder -> heap.field(holder, fieldOf(term), null));
  }

  /** The name of the field at the end of a path. */
  String fieldOf(Term term) {
    return term.lastStep().equals(Term.METHOD_SLOT) ? "#" + callee.name() : term.lastStep();
  }

  /** The key of the element at the end of a path, if it names one. */
  @Nullable Thing keyOf(Term term) {
    String key = term.lastStep().substring(1, term.lastStep().length() - 1);
    if (key.startsWith("arg")) {
      return valueOf(Term.argument(Integer.parseInt(key.substring(3)))).only();
    }
    return !key.isEmpty() && Character.isDigit(key.charAt(0))
        ? state.constant(Long.valueOf(key))
        : null;
  }

  private Value rootOf(Term term) {
    Calls.Argument argument = argumentOf(term);
    if (argument != null) {
      return argument.value();
    }
    return switch (term.root()) {
      case RESULT -> result.get();
      case NULL -> Value.of(state.constant(Term.NULL));
      case TRUE, FALSE -> Value.of(state.constant(term.equals(Term.TRUE)));
      case NUMBER -> Value.of(state.constant(term.number()));
      case TEMPORARY -> Value.of(state.made(state.anyType()));
      case STATIC -> {
        TypeInfo type = state.program.catalog().typeNamed(term.name());
        yield Value.of(type == null ? state.unknown(state.anyType()) : state.statics(type));
      }
      default -> Value.of(state.unknown(state.anyType()));
    };
  }

  private Calls.@Nullable Argument argumentOf(Term term) {
    int index = term.root() == Term.Root.LAST ? arguments.size() - 1 : term.number();
    return switch (term.root()) {
      case THIS -> receiver;
      case RESULT -> callee.isConstructor() ? receiver : null;
      case ARGUMENT, LAST -> index >= 0 && index < arguments.size() ? arguments.get(index) : null;
      default -> null;
    };
  }

  /** The expression at which a path starts, or else the call. */
  Site siteOf(Term term) {
    Calls.Argument argument = argumentOf(term);
    return argument == null || (callee.isConstructor() && argument.equals(receiver))
        ? site
        : argument.site();
  }

  static Term rootTermOf(Term term) {
    return term.depth() == 0 ? term : rootTermOf(term.parent());
  }
}
