package dev.tenure.checks.flow.control;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.calls.Calls;
import dev.tenure.checks.flow.calls.Invocation;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Operand;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the instructions that do not change the flow of control. */
final class Instructions {
  private final State state;
  private final Registers registers;
  private final Calls calls;
  private final Arithmetic arithmetic;

  Instructions(State state, Registers registers, Calls calls) {
    this.state = state;
    this.registers = registers;
    this.calls = calls;
    this.arithmetic = new Arithmetic(state);
  }

  void run(Op op) {
    if (op instanceof Op.Define define) {
      registers.define(define.target(), Value.of(define(define, registers.type(define.target()))));
    } else if (op instanceof Op.Load load) {
      registers.define(load.target(), load(load));
    } else if (op instanceof Op.Call call) {
      call(call);
    } else if (op instanceof Op.Move move) {
      move(move);
    } else if (op instanceof Op.Compute compute) {
      compute(compute);
    } else if (op instanceof Op.Store store) {
      store(store);
    } else if (op instanceof Op.Touch touch) {
      touch(touch.value());
    } else if (op instanceof Op.Bind bind) {
      bind(bind);
    } else if (op instanceof Op.Unresolved unresolved) {
      unresolved(unresolved);
    } else if (op instanceof Op.Lock lock) {
      state.at.locked = true;
      state.announce(
          new Analysis.Event(
              Effect.of(Verb.LOCKS), List.of(), state.at.here, lock.site(), lock.site()));
    }
  }

  private Obj define(Op.Define op, TypeFacts type) {
    return switch (op.origin()) {
      case UNKNOWN -> state.values.fresh(type);
      case NEW -> state.values.construct(type);
      case NULL -> state.values.nothing();
      case CONSTANT -> state.values.constant(Objects.requireNonNull(op.constant()), type);
      case STATICS -> state.values.statics(type);
      case ITERATION -> state.values.number(state.at.iteration);
    };
  }

  private void move(Op.Move op) {
    Value value = registers.read(op.source());
    if (op.declares()) {
      registers.define(op.target(), value);
      return;
    }
    registers.assign(op.target(), value);
    for (Analysis analysis : state.analyses()) {
      analysis.assign(op.target(), value);
    }
  }

  private void compute(Op.Compute op) {
    Value left = registers.read(op.left());
    if (op.operator() == Op.Operator.INSTANCE_OF) {
      registers.define(
          op.target(),
          state.predicates.bool(state.predicates.instanceOf(left, registers.type(op.right()))));
      return;
    }
    Value right = registers.read(op.right());
    Value result = arithmetic.compute(op, left, right, registers.type(op.target()));
    registers.define(op.target(), result);
    state.computed(op.operator(), left, right, result);
  }

  private Value touch(Operand operand) {
    Value value = registers.read(operand.register());
    state.use(value, Analysis.Need.WHOLE, state.at.here, operand.site(), false);
    return value;
  }

  private Value load(Op.Load op) {
    Value base = touch(op.base());
    TypeFacts type = registers.type(op.target());
    if (type.has(Trait.FLOATING) && !state.effort.exact()) {
      return Value.of(state.values.fresh(type));
    }
    if (op.field() != null) {
      return load(base, op.field());
    }
    Value key = key(op.key());
    if (key != null) {
      step(base, op.base().site());
    }
    return key != null && type.has(Trait.VALUE) && state.effort.thorough()
        ? calls.answers.element(base, key, type)
        : state.containers.read(base, key, type, op.base().site());
  }

  private Value load(Value base, FieldFacts field) {
    Value value = state.heap.load(base, field);
    for (int i = 0; i < field.contract().size(); i++) {
      if (field.contract().effect(i).verb() == Verb.EMPTY) {
        state.emptiness.learn(field.contract().effect(i), base, value);
      }
    }
    return value;
  }

  private @Nullable Value key(int register) {
    return register == Op.NONE ? null : registers.read(register);
  }

  private void store(Op.Store op) {
    Value base = touch(op.base());
    Value value = registers.read(op.value().register());
    TypeFacts type = op.field() != null ? op.field().type() : registers.type(op.value().register());
    if (state.isQuiet() && !type.has(Trait.VALUE)) {
      // The callee's contract has made this store.
      return;
    }
    if (state.effort.thorough()) {
      value = remember(op, base, value);
    }
    for (Value.Alt alt : base.alts()) {
      int guard = state.guards.and(state.at.here, alt.guard());
      if (op.field() != null) {
        state.heap.store(alt.obj(), op.field(), value, guard, op.site());
      } else {
        state.containers.write(alt.obj(), key(op.key()), value, guard, op.site());
      }
    }
    for (Analysis analysis : op.implicit() ? List.<Analysis>of() : state.analyses()) {
      analysis.store(base, op.field(), value, op.site());
    }
  }

  /** Tells a thorough run of a store, and gives the value that it takes to be stored. */
  private Value remember(Op.Store op, Value base, Value value) {
    FieldFacts field = op.field();
    Obj array = base.only();
    Value key = field == null ? key(op.key()) : null;
    if (array != null && key != null && registers.type(op.value().register()).has(Trait.VALUE)) {
      calls.answers.store(array, key, value, state.at.here);
      return value;
    }
    calls.answers.changed(base);
    if (field != null) {
      calls.answers.written(field);
    }
    boolean counts = field != null && field.type().has(Trait.INTEGER);
    return field != null && counts ? state.sums.stored(value, load(base, field)) : value;
  }

  private void call(Op.Call op) {
    Value[] arguments = new Value[op.arguments().size()];
    Site[] sites = new Site[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      Operand argument = op.arguments().get(i);
      arguments[i] = registers.read(argument.register());
      sites[i] = argument.site();
    }
    Operand receiver = op.receiver();
    Value result =
        calls.call(
            new Invocation(
                op.callee(),
                receiver == null ? null : registers.read(receiver.register()),
                receiver == null ? op.site() : receiver.site(),
                arguments,
                sites,
                op.target() == Op.NONE ? op.callee().result() : registers.type(op.target()),
                op.site()));
    if (op.target() != Op.NONE) {
      registers.define(op.target(), result);
    }
    if (arguments.length == 2 && state.watchesOperators() && isMinimum(op.callee())) {
      state.computed(Op.Operator.OTHER, arguments[0], arguments[1], result);
    }
  }

  private static boolean isMinimum(Callee callee) {
    return callee.name().equals("min") && callee.owner().name().equals("java.lang.Math");
  }

  /** The unknown gives no finding: it may test, keep or empty whatever it is handed. */
  private void unresolved(Op.Unresolved op) {
    calls.exceptions.mayFail();
    for (Operand operand : op.operands()) {
      Value value = registers.read(operand.register());
      announce(Verb.TRUSTS, value, op.site());
      for (Value.Alt alt : value.alts()) {
        Obj obj = alt.obj();
        state.predicates.examine(obj);
        state.heap.markStored(obj);
        state.heap.disturb(obj);
        if (obj.has(Trait.CONTAINER)) {
          state.containers.clear(obj, state.guards.and(state.here(), alt.guard()));
          state.containers.expose(obj);
        }
      }
    }
    registers.define(op.target(), Value.of(state.values.fresh(registers.type(op.target()))));
  }

  private Analysis.Event announce(Verb verb, Value subject, Site site) {
    Analysis.Event event =
        new Analysis.Event(Effect.of(verb, Term.THIS), List.of(subject), state.here(), site, site);
    state.announce(event);
    return event;
  }

  /** A step of a loop over a cursor ends the element of the step before. */
  private void step(Value cursors, Site site) {
    Obj cursor = cursors.only();
    if (cursor != null && cursor.has(Trait.REUSES_ELEMENT)) {
      state.frames.reclaim(cursor, state.here(), announce(Verb.RECLAIMS, cursors, site));
    }
  }

  private void bind(Op.Bind op) {
    List<Value> captures = new ArrayList<>();
    for (int register : op.lambda() == null ? List.<Integer>of() : op.lambda().captures()) {
      captures.add(registers.read(register));
    }
    if (op.receiver() != Op.NONE) {
      captures.add(registers.read(op.receiver()));
    }
    for (Value.Alt alt : registers.read(op.target()).alts()) {
      calls.bind(alt.obj(), op, captures);
    }
  }
}
