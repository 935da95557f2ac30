package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that is known at the current place of one routine. */
public final class State {
  private static final int MAX_PATH_STEPS = 4;

  /**
   * One run of a loop, or of a call that repeats a callback.
   *
   * @param count how often it runs if that is a constant, else -1
   * @param firstRegister registers below this one were declared outside it
   */
  public record Loop(@Nullable Loop outer, int started, long count, int firstRegister, Site site) {}

  /**
   * Code that runs on another thread.
   *
   * @param guard the paths that start it
   * @param later whether it may still run after the call that starts it
   * @param parallel whether it runs on several threads at once
   */
  public record Task(int started, int guard, boolean later, boolean parallel, Site site) {}

  /** A call of a lambda that is written somewhere else. */
  public record IndirectCall(int started, Site site) {}

  public final Guards guards;
  public final Predicates predicates = new Predicates(this);
  public final Frames frames = new Frames(this);

  final Contracts contracts;
  final Effort effort;
  final Heap heap = new Heap(this);
  final Borrowing borrowing = new Borrowing(this);
  final Containers containers = new Containers(this);
  final Emptiness emptiness = new Emptiness(this);
  final List<Analysis> analyses = new ArrayList<>();

  /** The paths that reach the current place. */
  int here = Guards.ALWAYS;

  @Nullable Loop loop;
  int iteration;
  boolean firstPass = true;
  @Nullable Task task;
  @Nullable IndirectCall indirectCall;
  boolean locked;
  Analysis.OfJumps[] jumpWatchers = {};

  private final List<Obj> reachable = new ArrayList<>();
  final Set<Obj> residents = new LinkedHashSet<>();
  private final List<Fault> faults = new ArrayList<>();
  private final Map<Object, Obj> constants = new HashMap<>();
  private final Map<TypeFacts, Obj> statics = new HashMap<>();
  private Analysis.OfUses[] users = {};
  private @Nullable Obj nothing;
  private @Nullable Sums sums;
  private @Nullable Answers answers;
  private int time;

  public State(Contracts contracts, Effort effort) {
    this.effort = effort;
    this.guards = new Guards(effort.budget());
    this.contracts = contracts;
  }

  public void add(Analysis analysis) {
    analyses.add(analysis);
    if (analysis instanceof Analysis.OfUses user) {
      users = Obj.with(users, user);
    }
    if (analysis instanceof Analysis.OfJumps watcher) {
      jumpWatchers = Obj.with(jumpWatchers, watcher);
    }
  }

  /** Whether the routine touches a lender, so that it can be at fault. */
  public boolean seeksFaults() {
    return effort.seeksFaults();
  }

  public boolean isExact() {
    return effort.exact();
  }

  /** For a thorough run only. */
  Sums sums() {
    if (sums == null) {
      sums = new Sums(this);
    }
    return sums;
  }

  /** For a thorough run only. */
  Answers answers() {
    if (answers == null) {
      answers = new Answers(this);
    }
    return answers;
  }

  public int here() {
    return here;
  }

  /** A time later than all before. */
  public int tick() {
    return ++time;
  }

  public @Nullable Loop loop() {
    return loop;
  }

  /** Whether every enclosing loop is in its first iteration. */
  public boolean firstPass() {
    return firstPass;
  }

  public @Nullable Task task() {
    return task;
  }

  /** Whether the current code runs at some unknown later time, when nothing known now holds. */
  public boolean runsLater() {
    return task != null && task.later();
  }

  public @Nullable IndirectCall indirectCall() {
    return indirectCall;
  }

  public boolean locked() {
    return locked;
  }

  /** The objects that existed before the method and that it has met, in that order. */
  public List<Obj> reachable() {
    return reachable;
  }

  /** The instances that the method has fetched from pools, where they stay when it ends. */
  public Set<Obj> residents() {
    return residents;
  }

  public void report(Fault fault) {
    faults.add(fault);
  }

  public List<Fault> faults() {
    return faults;
  }

  Obj unknown() {
    return fresh(contracts.anyType());
  }

  Obj fresh(TypeFacts type) {
    return new Obj(type, tick());
  }

  /** A parameter, {@code this}, a captured variable or the statics of a class. */
  Obj root(TypeFacts type, Obj.Owner owner, @Nullable Term path, String name) {
    Obj obj = new Obj(type, 0);
    obj.owner = owner;
    obj.path = path;
    obj.name = name;
    if (owner != Obj.Owner.CALLER) {
      obj.isNull = Guards.NEVER;
    }
    reachable.add(obj);
    return obj;
  }

  /** What is found one step from a holder, before the method has written there. */
  Obj inside(Obj holder, String step, TypeFacts type, int born) {
    Obj obj = new Obj(type, born);
    obj.holder = holder;
    obj.mayHoldLoans = holder.mayHoldLoans;
    obj.barren = holder.barren;
    obj.name = holder.name;
    if (holder.owner != Obj.Owner.NONE) {
      obj.owner = step.startsWith(FieldFacts.CAPTURED) ? Obj.Owner.CALLER : holder.owner;
      Term path = holder.path;
      obj.path = path != null && path.depth() < MAX_PATH_STEPS ? path.then(step) : null;
      reachable.add(obj);
    }
    return obj;
  }

  Obj statics(TypeFacts type) {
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

  Obj nothing() {
    if (nothing == null) {
      nothing = new Obj(contracts.anyType(), 0);
      nothing.constant = Term.NULL;
      nothing.traits = Trait.VALUE.bit();
      nothing.isNull = Guards.ALWAYS;
      nothing.invalid = Guards.ALWAYS;
    }
    return nothing;
  }

  Obj constant(Object given, TypeFacts type) {
    Object value = given instanceof Integer small ? (Object) small.longValue() : given;
    Obj obj = constants.get(value);
    if (obj == null) {
      obj = new Obj(type, 0);
      obj.constant = value;
      obj.traits |= Trait.VALUE.bit();
      obj.isNull = Guards.NEVER;
      // Other constants get a number too, so that a value equal to one is unequal to the rest.
      obj.least = value instanceof Long number ? number : constants.size();
      obj.most = obj.least;
      if (value instanceof Boolean truth) {
        obj.truth = truth ? Guards.ALWAYS : Guards.NEVER;
      }
      constants.put(value, obj);
    }
    return obj;
  }

  Obj number(long value) {
    return constant(value, contracts.anyType());
  }

  /** The boolean that is true on exactly these paths. */
  Value bool(int truth) {
    if (truth <= Guards.ALWAYS) {
      return Value.of(constant(truth == Guards.ALWAYS, contracts.anyType()));
    }
    Obj obj = unknown();
    obj.traits = Trait.VALUE.bit() | Trait.BOOLEAN.bit();
    obj.truth = truth;
    return Value.of(obj);
  }

  /** A value without the alternatives that cannot reach the current place. */
  Value narrow(Value value) {
    if (value.alts().length == 1) {
      return value;
    }
    Value.Builder possible = new Value.Builder(this);
    for (Value.Alt alt : value.alts()) {
      if (guards.meet(here, alt.guard())) {
        possible.add(alt.guard(), alt.obj());
      }
    }
    return possible.build();
  }

  void use(Value value, Analysis.Need need, int guard, Site site, boolean vague) {
    Obj only = value.only();
    if (only != null && (only.has(Trait.VALUE) || only.isThis())) {
      return;
    }
    if (only != null && need == Analysis.Need.CONTENTS) {
      only.exposed = true;
    }
    Analysis.Use use = new Analysis.Use(value, need, guard, site, vague);
    for (Analysis.OfUses user : users) {
      user.use(use);
    }
  }

  void announce(Analysis.Event event) {
    for (int i = 0; i < analyses.size(); i++) {
      analyses.get(i).effect(event);
    }
  }
}
