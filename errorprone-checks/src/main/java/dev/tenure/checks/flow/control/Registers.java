package dev.tenure.checks.flow.control;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Body;
import org.jspecify.annotations.Nullable;

/** The variables and temporaries of a method and its lambdas. */
final class Registers {
  private final State state;
  private final TypeFacts[] types;
  private final String[] names;
  private final @Nullable Value[] values;

  Registers(State state, Body body) {
    this.state = state;
    this.types = body.types().toArray(new TypeFacts[0]);
    this.names = body.names().toArray(new String[0]);
    this.values = new Value[types.length];
  }

  TypeFacts type(int register) {
    return types[register];
  }

  /** Gives a parameter or a captured variable the value that the caller passed. */
  void enter(int register, @Nullable Term path) {
    Obj.Owner owner = register == Body.THIS ? Obj.Owner.THIS : Obj.Owner.CALLER;
    values[register] = Value.of(state.values.root(type(register), owner, path, names[register]));
  }

  Value read(int register) {
    Value value = values[register];
    if (value == null) {
      value = Value.of(state.values.fresh(type(register)));
      values[register] = register == Body.UNKNOWN ? null : value;
    }
    return value.only() != null ? value : state.values.narrow(value);
  }

  /** Sets a register that no other path will read. */
  void define(int register, Value value) {
    label(register, value);
    values[register] = value;
  }

  /** Sets a register on the current paths only. */
  void assign(int register, Value given) {
    Value old = values[register];
    Value value = old != null && state.effort.thorough() ? state.sums.stored(given, old) : given;
    if (old == null || state.at.here == Guards.ALWAYS) {
      define(register, value);
      return;
    }
    TypeFacts type = type(register);
    if ((type.has(Trait.FLOATING) && !state.effort.thorough())
        || (!state.effort.exact() && !value.isNotable() && !old.isNotable())) {
      define(register, Value.of(state.values.fresh(type)));
      return;
    }
    label(register, value);
    Value.Builder merged = state.values.builder();
    merged.add(state.at.here, value);
    for (Value.Alt alt : old.alts()) {
      merged.add(state.guards.minus(alt.guard(), state.at.here), alt.obj());
    }
    values[register] = merged.build();
  }

  /** Replaces a register's value for the length of a lambda's run, and gives the old one. */
  @Nullable Value swap(int register, @Nullable Value value) {
    Value old = values[register];
    values[register] = value;
    return old;
  }

  private void label(int register, Value value) {
    String name = names[register];
    for (Value.Alt alt : value.alts()) {
      Obj obj = alt.obj();
      obj.see(type(register));
      if (!name.isEmpty()
          && !state.isQuiet()
          && (obj.name().isEmpty()
              || (obj.holder() != null && obj.holder().name().equals(obj.name())))) {
        obj.setName(name);
      }
    }
  }
}
