package dev.tenure.checks.custody;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Operand;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds the registers, and runs the instructions that do not jump. */
final class Instructions {
  private final State state;
  private final Guards guards;
  private final Body body;
  private final Tests tests;
  private final Heap heap;
  private final Drops drops;
  private final Calls calls;
  private final @Nullable Value[] registers;

  Instructions(State state, Body body, Tests tests, Heap heap, Drops drops, Calls calls) {
    this.state = state;
    this.guards = state.guards;
    this.body = body;
    this.tests = tests;
    this.heap = heap;
    this.drops = drops;
    this.calls = calls;
    this.registers = new Value[body.types().size()];
  }

  Value read(int register) {
    Value value = register == Body.UNKNOWN ? null : registers[register];
    return value != null ? value : Value.of(state.unknown(typeOf(register)));
  }

  void define(int register, Value value) {
    TypeFacts type = typeOf(register);
    String name = body.names().get(register);
    Value named = value;
    for (Value.Alt alt : value.alts()) {
      Thing thing = alt.thing();
      if (thing.constant == null) {
        if (!thing.isConstructed
            && (type.isSubtypeOf(thing.type) || thing.type.equals(state.anyType()))) {
          thing.type = type;
        }
        if (!name.isEmpty()
            && (thing.name.isEmpty() || thing.holder != null)
            && thing.slot == null) {
          thing.name = name;
        }
      } else if (!name.isEmpty() && thing.constant instanceof Long && value.only() != null) {
        named = Value.of(counter(thing));
      }
    }
    registers[register] = named;
  }

  /** A number in a variable may count, so it does not name one element as a literal does. */
  private Thing counter(Thing literal) {
    Thing counter = state.unknown(literal.type);
    counter.constant = literal.constant;
    counter.isNull = literal.isNull;
    return counter;
  }

  boolean isAlwaysTrue(int register) {
    Thing only = register == Op.NONE ? null : read(register).only();
    return only != null
        && body.names().get(register).isEmpty()
        && Boolean.TRUE.equals(only.constant);
  }

  private TypeFacts typeOf(int register) {
    return body.types().get(register);
  }

  void run(Op op) {
    if (op instanceof Op.Define define) {
      registers[define.target()] = Value.of(thingOf(define));
    } else if (op instanceof Op.Move move) {
      Value old = registers[move.target()];
      define(move.target(), read(move.source()));
      if (!move.declares() && old != null) {
        registers[move.target()] = heap.choose(state.here, read(move.target()), old);
      }
    } else if (op instanceof Op.Compute compute) {
      registers[compute.target()] = compute(compute);
    } else if (op instanceof Op.Load load) {
      load(load);
    } else if (op instanceof Op.Store store) {
      store(store);
    } else if (op instanceof Op.Call call) {
      call(call);
    } else if (op instanceof Op.Bind bind) {
      bind(bind);
    } else if (op instanceof Op.Unresolved unresolved) {
      calls.unresolved(unresolved.name(), arguments(unresolved.operands()), unresolved.site());
      if (unresolved.target() != Op.NONE) {
        registers[unresolved.target()] = null;
        registers[unresolved.target()] = read(unresolved.target());
      }
    }
  }

  private Thing thingOf(Op.Define define) {
    TypeFacts type = typeOf(define.target());
    return switch (define.origin()) {
      case NULL -> state.constant(Term.NULL);
      case CONSTANT -> state.constant(Objects.requireNonNull(define.constant()));
      case STATICS -> state.statics(type);
      case NEW -> {
        Thing thing = state.made(type);
        thing.isConstructed = true;
        thing.isNull = Guards.NEVER;
        yield thing;
      }
      default -> state.unknown(type);
    };
  }

  private Value compute(Op.Compute op) {
    TypeFacts type = typeOf(op.target());
    Value left = read(op.left());
    if (op.operator() == Op.Operator.INSTANCE_OF) {
      return tests.bool(tests.isInstance(left, typeOf(op.right())));
    }
    Value right = read(op.right());
    if (!type.has(Trait.BOOLEAN)) {
      return arithmetic(op, type, left, right);
    } else if (state.isRough) {
      return Value.of(state.unknown(type));
    }
    return tests.bool(
        switch (op.operator()) {
          case NOT -> guards.not(tests.isTrue(left));
          case AND -> guards.and(tests.isTrue(left), tests.isTrue(right));
          case OR -> guards.or(tests.isTrue(left), tests.isTrue(right));
          case EQUAL -> tests.equal(left, right);
          case LESS -> tests.less(left, right);
          default -> tests.isTrue(op.left() == op.right() ? left : read(Body.UNKNOWN));
        });
  }

  /** An address plus an offset, or a name cast to another width, still stands for its resource. */
  private Value arithmetic(Op.Compute op, TypeFacts type, Value left, Value right) {
    boolean isCast = op.left() == op.right() && op.detail().equals(type.name());
    if (isCast && type.has(Trait.INTEGER) && !typeOf(op.left()).has(Trait.FLOATING)) {
      return left;
    }
    List<Value.Alt> bases = new ArrayList<>(0);
    if (type.has(Trait.INTEGER)) {
      for (Value operand : List.of(left, right)) {
        for (Value.Alt alt : operand.alts()) {
          if (alt.thing().acquisition != null) {
            bases.add(alt);
          }
          bases.addAll(alt.thing().bases);
        }
      }
    }
    Thing a = left.only();
    Thing b = right.only();
    if (bases.isEmpty() && a != null && b != null) {
      return Value.of(tests.query(a, List.of(op.operator(), op.detail(), b), type));
    }
    Thing result = state.unknown(type);
    result.bases = bases;
    return Value.of(result);
  }

  private void load(Op.Load op) {
    TypeFacts type = typeOf(op.target());
    FieldFacts field = op.field();
    if (type.has(Trait.FLOATING)) {
      return;
    }
    Thing key = op.key() == Op.NONE ? null : read(op.key()).only();
    define(
        op.target(),
        heap.map(
            read(op.base().register()),
            type,
            holder ->
                field == null
                    ? heap.element(holder, key, type)
                    : heap.field(holder, field.name(), field)));
  }

  private void store(Op.Store op) {
    FieldFacts field = op.field();
    if (typeOf(op.value().register()).has(Trait.FLOATING)
        || (field != null && field.type().has(Trait.FLOATING))) {
      return;
    }
    Value value = read(op.value().register());
    for (Value.Alt holder : state.on(read(op.base().register()), state.here)) {
      if (field != null && field.name().startsWith(FieldFacts.CAPTURED)) {
        // A lambda is followed through its closure. What a local class does is not traced back.
        if (holder.thing().type instanceof TypeInfo type
            && type.element() != null
            && type.element().getKind().isClass()) {
          calls.giveUp(value);
        }
      } else if (field == null) {
        Thing key = op.key() == Op.NONE ? null : read(op.key()).only();
        if (key != null && key.constant != null) {
          // A literal, or the counter of a loop. Any other index may be that of a free place.
          Value old = heap.element(holder.thing(), key, state.anyType());
          drops.displace(holder.thing(), old, value, holder.guard(), op.site());
        }
        heap.storeElement(holder.thing(), key, value, holder.guard(), op.site());
      } else if (holder.thing().constant == null) {
        Thing.Cell cell = heap.cell(holder.thing(), field.name(), field);
        drops.overwrite(cell, value, holder.guard(), op.site(), null);
        heap.storeField(holder.thing(), cell, value, holder.guard(), op.site());
      }
    }
  }

  private void call(Op.Call op) {
    Operand receiver = op.receiver();
    TypeFacts type = op.target() == Op.NONE ? state.anyType() : typeOf(op.target());
    Value result =
        calls.call(
            (MethodInfo) op.callee(),
            receiver == null
                ? null
                : new Calls.Argument(read(receiver.register()), receiver.site()),
            arguments(op.arguments()),
            type,
            op.site());
    if (op.target() != Op.NONE) {
      define(op.target(), result);
    }
  }

  private List<Calls.Argument> arguments(List<Operand> operands) {
    List<Calls.Argument> arguments = new ArrayList<>(operands.size());
    for (Operand operand : operands) {
      arguments.add(new Calls.Argument(read(operand.register()), operand.site()));
    }
    return arguments;
  }

  private void bind(Op.Bind op) {
    Thing function = read(op.target()).only();
    if (function == null || op.receiver() == op.target()) {
      return;
    }
    List<Value> captures = new ArrayList<>();
    if (op.lambda() != null) {
      for (int register : op.lambda().captures()) {
        captures.add(read(register));
      }
    } else if (op.receiver() != Op.NONE) {
      captures.add(read(op.receiver()));
    }
    function.closure = new Thing.Closure(op, captures);
  }
}
