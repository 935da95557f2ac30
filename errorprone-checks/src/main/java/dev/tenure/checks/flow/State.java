package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.conditions.Numbers;
import dev.tenure.checks.flow.conditions.Predicates;
import dev.tenure.checks.flow.conditions.Sums;
import dev.tenure.checks.flow.heap.Borrowing;
import dev.tenure.checks.flow.heap.Containers;
import dev.tenure.checks.flow.heap.Emptiness;
import dev.tenure.checks.flow.heap.Heap;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Effort;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is known at the current place of one routine, and the analyses that follow it.
 */
public final class State implements Predicates.Staleness {
  public final Guards guards;
  public final Cursor at;
  public final Effort effort;
  public final Contracts contracts;
  public final Values values;
  public final Numbers numbers;
  public final Sums sums;
  public final Predicates predicates;
  public final Borrowing borrowing;
  public final Heap heap;
  public final Containers containers;
  public final Emptiness emptiness;
  public final Frames frames;

  private final List<Analysis> analyses = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();
  private Analysis.OfUses[] users = {};
  private boolean quiet;
  private boolean watchesThis;
  private Analysis.@Nullable OfOperators operatorWatcher;
  private final List<Analysis.OfJumps> jumpWatchers = new ArrayList<>(0);

  public State(Contracts contracts, Effort effort) {
    this.effort = effort;
    this.contracts = contracts;
    this.values = new Values(contracts, effort);
    this.guards = values.guards;
    this.at = values.at;
    this.numbers = new Numbers(values);
    this.sums = new Sums(values, numbers);
    this.predicates = new Predicates(values, numbers, sums, this);
    this.borrowing = new Borrowing(values, predicates);
    this.heap = new Heap(values, numbers, predicates, borrowing);
    this.containers = new Containers(values, numbers, borrowing, heap);
    this.emptiness = new Emptiness(values, predicates, containers);
    this.frames = new Frames(values, predicates, analyses);
  }

  public void add(Analysis analysis) {
    analyses.add(analysis);
    if (analysis instanceof Analysis.OfUses user) {
      users = Arrays.copyOf(users, users.length + 1);
      users[users.length - 1] = user;
    }
    if (analysis instanceof Analysis.OfJumps watcher) {
      jumpWatchers.add(watcher);
    }
  }

  /** Lets an analysis hear of operators from here on. Most runs have none that needs to. */
  public void watchOperators(Analysis.OfOperators watcher) {
    operatorWatcher = watcher;
  }

  public boolean watchesOperators() {
    return operatorWatcher != null;
  }

  public void computed(Op.Operator operator, Value left, Value right, Value result) {
    if (operatorWatcher != null) {
      operatorWatcher.computed(operator, left, right, result);
    }
  }

  /**
   * Whether the solver is inside a callee, of which the analyses have heard through its contract.
   */
  public boolean isQuiet() {
    return quiet;
  }

  public void setQuiet(boolean inCallee) {
    quiet = inCallee;
  }

  public List<Analysis> analyses() {
    return quiet ? List.of() : analyses;
  }

  public List<Analysis.OfJumps> jumpWatchers() {
    return quiet ? List.of() : jumpWatchers;
  }

  /** Whether the routine touches a lender, so that it can be at fault. */
  public boolean seeksFaults() {
    return effort.seeksFaults();
  }

  public boolean isExact() {
    return effort.exact();
  }

  /** The paths that reach the current place. */
  public int here() {
    return at.here;
  }

  /** A time later than all before. */
  public int tick() {
    return at.tick();
  }

  public @Nullable Loop loop() {
    return at.loop;
  }

  /** Whether every enclosing loop is in its first iteration. */
  public boolean firstPass() {
    return at.firstPass;
  }

  /** Whether the current code runs at some unknown later time, when nothing known now holds. */
  public boolean runsLater() {
    return at.task != null && at.task.later();
  }

  /** The objects that existed before the method and that it has met, in that order. */
  public List<Obj> reachable() {
    return values.reachable();
  }

  public boolean isNull(Obj obj) {
    return values.isNull(obj);
  }

  public void report(Fault fault) {
    faults.add(fault);
  }

  public List<Fault> faults() {
    return faults;
  }

  @Override
  public int stale(Obj handle) {
    int stale = Guards.NEVER;
    for (Analysis analysis : analyses) {
      stale = guards.or(stale, analysis.stale(handle));
    }
    return stale;
  }

  /** Has the uses of {@code this} told too, which few methods need. */
  public void watchThis() {
    watchesThis = true;
  }

  /** Tells the analyses of a use. */
  public void use(Value value, Analysis.Need need, int guard, Site site, boolean vague) {
    use(value, need, guard, site, vague, Term.THIS);
  }

  /** The same for a value that a callee reaches by a path from the expression at the site. */
  public void use(Value value, Analysis.Need need, int guard, Site site, boolean vague, Term path) {
    Obj only = value.only();
    if (quiet || (only != null && (only.has(Trait.VALUE) || (only.isThis() && !watchesThis)))) {
      return;
    }
    if (only != null && need == Analysis.Need.CONTENTS) {
      containers.expose(only);
    }
    Analysis.Use use = new Analysis.Use(value, need, guard, site, vague, path);
    for (Analysis.OfUses user : users) {
      user.use(use);
    }
  }

  /** Tells the analyses of an effect. */
  public void announce(Analysis.Event event) {
    for (int i = 0; !quiet && i < analyses.size(); i++) {
      analyses.get(i).effect(event);
    }
  }
}
