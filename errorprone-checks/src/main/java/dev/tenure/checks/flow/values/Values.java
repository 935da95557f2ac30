package dev.tenure.checks.flow.values;

import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the objects and values of one run. */
public final class Values {
  private static final int MAX_PATH_STEPS = 4;

  public final Guards guards;
  public final Cursor at = new Cursor();
  public final Effort effort;
  public final Contracts contracts;

  private final List<Obj> reachable = new ArrayList<>();
  private final Map<Object, Obj> constants = new HashMap<>();
  private final Map<TypeFacts, Obj> statics = new HashMap<>();
  private @Nullable Obj nothing;
  private int count;

  public Values(Contracts contracts, Effort effort) {
    this.guards = new Guards(effort.budget());
    this.effort = effort;
    this.contracts = contracts;
  }

  public Value.Builder builder() {
    return new Value.Builder(this);
  }

  /** An object that nothing is known of but its type and when it appeared. */
  public Obj bornAt(TypeFacts type, int born) {
    return new Obj(type, born, count++);
  }

  /** The result of {@code new}. */
  public Obj construct(TypeFacts type) {
    Obj obj = fresh(type);
    obj.constructed = true;
    return obj;
  }

  /** What a field holds before the method has written there. */
  public Obj inField(Obj holder, FieldFacts field, int born) {
    Obj obj = inside(holder, field.name(), field.type(), born);
    obj.field = field;
    return obj;
  }

  /** The objects that existed before the method and that it has met, in that order. */
  public List<Obj> reachable() {
    return reachable;
  }

  public Obj unknown() {
    return fresh(contracts.anyType());
  }

  public Obj fresh(TypeFacts type) {
    return bornAt(type, at.tick());
  }

  /** A parameter, {@code this}, a captured variable or the statics of a class. */
  public Obj root(TypeFacts type, Obj.Owner owner, @Nullable Term path, String name) {
    Obj obj = bornAt(type, 0);
    obj.owner = owner;
    obj.path = path;
    obj.setName(name);
    reachable.add(obj);
    return obj;
  }

  /** What is found one step from a holder, before the method has written there. */
  public Obj inside(Obj holder, String step, TypeFacts type, int born) {
    Obj obj = bornAt(type, born);
    obj.holder = holder;
    obj.setName(holder.name());
    if (holder.owner != Obj.Owner.NONE) {
      obj.owner = step.startsWith(FieldFacts.CAPTURED) ? Obj.Owner.CALLER : holder.owner;
      Term path = holder.path;
      obj.path =
          path != null && guards.limits.allow(path.depth() < MAX_PATH_STEPS, Limit.PATH)
              ? path.then(step)
              : null;
      reachable.add(obj);
    }
    return obj;
  }

  public Obj statics(TypeFacts type) {
    Obj obj = statics.get(type);
    if (obj == null) {
      String name = type.name();
      obj =
          root(
              type,
              Obj.Owner.STATIC,
              Term.statics(name),
              name.substring(name.lastIndexOf('.') + 1));
      // The class is not one of its own instances.
      obj.traits = 0;
      statics.put(type, obj);
    }
    return obj;
  }

  public boolean isNull(Obj obj) {
    return obj.equals(nothing);
  }

  public Obj nothing() {
    if (nothing == null) {
      nothing = bornAt(contracts.anyType(), 0);
      nothing.constant = Term.NULL;
      nothing.traits = Trait.VALUE.bit();
    }
    return nothing;
  }

  public Obj constant(Object given, TypeFacts type) {
    Object value = given instanceof Integer small ? (Object) small.longValue() : given;
    Obj obj = constants.get(value);
    if (obj == null) {
      obj = bornAt(type, 0);
      obj.constant = value;
      obj.traits |= Trait.VALUE.bit();
      constants.put(value, obj);
    }
    return obj;
  }

  /** A number that tells a constant from every other of its type: an integer's own value. */
  public long rankOf(Obj constant) {
    return constant.constant instanceof Long number ? number : constant.index;
  }

  public Obj number(long value) {
    return constant(value, contracts.anyType());
  }

  /** A value without the alternatives that cannot reach the current place. */
  public Value narrow(Value value) {
    if (value.alts().length == 1) {
      return value;
    }
    Value.Builder possible = builder();
    for (Value.Alt alt : value.alts()) {
      if (guards.meet(at.here, alt.guard())) {
        possible.add(alt.guard(), alt.obj());
      }
    }
    return possible.build();
  }
}
