package dev.tenure.checks.loans;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The record of every reclaim and free, from which the fate of any loan can be read. */
public final class Ledger implements Analysis {
  /**
   * One way in which an object's loan has ended.
   *
   * @param loan the loan, if it is known where the object came from
   * @param lender who reclaimed it, or null if the object alone was freed
   * @param stored the store through which the used value holds the object, if it only holds it
   */
  public record Death(
      Obj obj,
      int guard,
      int time,
      Obj.@Nullable Loan loan,
      @Nullable Obj lender,
      Event event,
      Cell.@Nullable Entry stored) {
    Death(
        Obj obj, int guard, int time, Obj.@Nullable Loan loan, @Nullable Obj lender, Event event) {
      this(obj, guard, time, loan, lender, event, null);
    }
  }

  /** The slot in which a model keeps the pool of a cursor. */
  private static final String POOL = "#pool";

  private record Free(int guard, int time, Event event) {}

  private final State state;
  private final Guards guards;
  private final Map<Obj, List<Reclaim>> reclaims = new HashMap<>();
  private final Map<Obj, List<Free>> frees = new HashMap<>();
  private final Map<Obj.Loan, Fate> fates = new HashMap<>();

  /** The reclaims that have ended a loan, among the first so many of its lender's. */
  private static final class Fate {
    final List<Reclaim> ends = new ArrayList<>(1);
    int examined;
    int dead = Guards.NEVER;
    int surelyDead = Guards.NEVER;
  }

  public Ledger(State state) {
    this.state = state;
    this.guards = state.guards;
  }

  public boolean isEmpty() {
    return reclaims.isEmpty() && frees.isEmpty();
  }

  @Override
  public void reclaim(Reclaim reclaim) {
    reclaims.computeIfAbsent(reclaim.lender(), lender -> new ArrayList<>()).add(reclaim);
  }

  @Override
  public void effect(Event event) {
    if (event.verb() != Verb.FREES && event.verb() != Verb.RETIRES) {
      return;
    }
    for (Value.Alt alt : event.value(0).alts()) {
      int guard = guards.and(event.guard(), alt.guard());
      free(alt.obj(), guard, event);
      // Freeing through a view frees the block. A field of an object is no view of it.
      for (Value.Alt whole : alt.obj().views()) {
        if (!whole.obj().has(Trait.LENDER) && alt.obj().loans().length == 0) {
          free(whole.obj(), guards.and(guard, whole.guard()), event);
        }
      }
    }
  }

  private void free(Obj obj, int guard, Event event) {
    if (guard != Guards.NEVER && obj.constant() == null) {
      frees
          .computeIfAbsent(obj, key -> new ArrayList<>())
          .add(new Free(guard, state.tick(), event));
    }
  }

  /** Whether an event freed all the elements of a container, and so is as sure as a reclaim. */
  static boolean isWholesale(Event event) {
    return event.verb() == Verb.FREES && !event.effect().operand(0).isDefinite();
  }

  /** The ways in which the parts of a value have died on their paths, the earliest first. */
  public List<Death> deaths(List<Parts.Part> parts) {
    List<Death> deaths = new ArrayList<>(0);
    for (Parts.Part part : parts) {
      Obj obj = part.obj();
      for (Obj.Loan loan : obj.loans()) {
        for (Reclaim reclaim : fate(loan).ends) {
          int guard = guards.and(loan.guard(), reclaim.guard());
          add(
              deaths,
              part,
              new Death(obj, guard, reclaim.time(), loan, loan.lender(), reclaim.event()));
        }
      }
      if (!obj.has(Trait.HANDLE)) {
        addFrees(deaths, part, obj, Guards.ALWAYS);
        addFreesOfHandle(deaths, part);
        addFreesOfWhole(deaths, part);
      }
    }
    if (deaths.size() > 1) {
      deaths.sort(Comparator.comparingInt(Death::time));
    }
    return deaths;
  }

  /** What a pooled object made for itself goes back to the pool with it. */
  private void addFreesOfWhole(List<Death> deaths, Parts.Part part) {
    Obj whole = part.obj().holder();
    FieldFacts field = part.obj().field();
    if (whole != null
        && field != null
        && !whole.isThis()
        && frees.containsKey(whole)
        && whole.type().makesItsOwn(field.name())) {
      Parts.Part ofWhole =
          new Parts.Part(whole, part.guard(), part.since(), part.freesBefore(), part.stored());
      addFrees(deaths, ofWhole, whole, Guards.ALWAYS);
    }
  }

  private void addFreesOfHandle(List<Death> deaths, Parts.Part part) {
    Cell handle = part.obj().cell(Term.HANDLE);
    if (handle != null) {
      for (Cell.Entry entry : handle.entries()) {
        addFrees(deaths, part, entry.obj, entry.guard());
      }
      if (handle.initial() != null) {
        addFrees(deaths, part, handle.initial(), Guards.ALWAYS);
      }
    }
  }

  private void addFrees(List<Death> deaths, Parts.Part part, Obj freed, int guard) {
    Obj obj = part.obj();
    Obj.Loan loan = obj.loans().length == 0 ? null : obj.loans()[0];
    for (Free free : frees.getOrDefault(freed, List.of())) {
      Event event = free.event();
      boolean counts = free.time() < part.freesBefore() || isWholesale(event);
      if (event.verb() == Verb.RETIRES) {
        // A ref that was fetched with a stale handle is that fault, and a snapshot keeps its own.
        counts &=
            !freed.equals(obj)
                && free.time() > obj.born
                && (loan == null || lendsFrom(loan.lender(), event.value(1).only()));
      }
      if (counts) {
        add(
            deaths,
            part,
            new Death(obj, guards.and(guard, free.guard()), free.time(), loan, null, event));
      }
    }
  }

  /** Whether a lender is a pool, or a cursor over it. */
  private static boolean lendsFrom(Obj lender, @Nullable Obj pool) {
    Cell over = lender.cell(POOL);
    if (over != null) {
      for (Cell.Entry entry : over.entries()) {
        if (entry.obj.equals(pool)) {
          return true;
        }
      }
    }
    return lender.equals(pool);
  }

  private void add(List<Death> deaths, Parts.Part part, Death death) {
    if (death.time() >= part.since() && guards.meet(part.guard(), death.guard())) {
      int guard = guards.and(part.guard(), death.guard());
      deaths.add(
          new Death(
              death.obj(),
              guard,
              death.time(),
              death.loan(),
              death.lender(),
              death.event(),
              part.stored()));
    }
  }

  private Fate fate(Obj.Loan loan) {
    List<Reclaim> all = reclaims.getOrDefault(loan.lender(), List.of());
    Fate fate = fates.get(loan);
    if (fate == null) {
      fate = new Fate();
      fate.examined = all.size();
      while (fate.examined > 0 && all.get(fate.examined - 1).time() > loan.time()) {
        fate.examined--;
      }
      fates.put(loan, fate);
    }
    while (fate.examined < all.size()
        && guards.limits.allow(fate.ends.size() < 32, Limit.ENDINGS)) {
      Reclaim reclaim = all.get(fate.examined++);
      boolean certain = reclaim.event().certain();
      if (reclaim.since() <= loan.time()
          && !guards.implies(reclaim.guard(), certain ? fate.surelyDead : fate.dead)) {
        fate.ends.add(reclaim);
        fate.dead = guards.or(fate.dead, reclaim.guard());
        fate.surelyDead = certain ? guards.or(fate.surelyDead, reclaim.guard()) : fate.surelyDead;
      }
    }
    return fate;
  }

  /** The paths, among those given, on which the object itself is dead. */
  public int dead(Obj obj, int guard) {
    int dead = Guards.NEVER;
    for (Death death :
        isEmpty()
            ? List.<Death>of()
            : deaths(Parts.of(guards, Value.of(obj), guard, Parts.Depth.ITSELF))) {
      dead = guards.or(dead, death.guard());
    }
    return dead;
  }
}
