package dev.tenure.checks.custody;

import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a run stands, and the things that it has met. */
final class State {
  private static final int MAX_GUARD_STEPS = 200_000;
  private static final int MAX_WORK = 30_000;
  private static final int MAX_PATH_STEPS = 3;

  /** One run of a loop, and the paths that entered it. */
  record Loop(@Nullable Loop outer, int started, int entering) {}

  /** A way out of the routine. */
  record Exit(int guard, @Nullable Value value, Site site, boolean thrown) {}

  final Program program;
  final Code code;
  final Guards guards = new Guards(MAX_GUARD_STEPS);

  /** The things that the caller can name, and those that the run acquired or gave away. */
  final List<Thing> named = new ArrayList<>();

  final Set<Thing> acquired = new LinkedHashSet<>();
  final Set<Thing> givenAway = new LinkedHashSet<>();
  final Thing self;

  /** Whether the routine is a lambda, which may run at any time. */
  final boolean isLambda;

  /**
   * Whether paths are not told apart, because there are too many. Such a run takes both ways at
   * every test and reports nothing. It still shows what becomes of the values of fields.
   */
  final boolean isRough;

  int here = Guards.ALWAYS;

  /** The paths on which a call has thrown. Nothing is reported of them. */
  int exceptional = Guards.NEVER;

  @Nullable Loop loop;

  private final Map<Object, Thing> constants = new HashMap<>();
  private final Map<String, Thing> statics = new HashMap<>();
  private int time;
  private int work;

  State(Program program, Code code, boolean isLambda, boolean isRough) {
    this.isRough = isRough;
    this.program = program;
    this.code = code;
    this.isLambda = isLambda;
    this.self = root(code.type, Term.THIS);
    self.isNull = Guards.NEVER;
  }

  /** Counts a visit to a thing. Webs of objects can be walked in very many ways. */
  void spend() {
    if (++work > MAX_WORK) {
      throw new TooLargeException("it visits more than " + MAX_WORK + " objects");
    }
  }

  int tick() {
    return ++time;
  }

  TypeFacts anyType() {
    return program.catalog().anyType();
  }

  /** A parameter, {@code this} or the statics of a class. */
  Thing root(TypeFacts type, Term path) {
    Thing thing = new Thing(type, 0);
    thing.path = path;
    thing.isTracked = true;
    named.add(thing);
    return thing;
  }

  /** Something of which nothing is known, not even who else has it. */
  Thing unknown(TypeFacts type) {
    return new Thing(type, tick());
  }

  /** A new object that nobody else has. */
  Thing made(TypeFacts type) {
    Thing thing = unknown(type);
    thing.isTracked = true;
    return thing;
  }

  /** What is found one step from a holder. */
  Thing inside(Thing holder, String step, TypeFacts type) {
    spend();
    Thing thing = new Thing(type, holder.born);
    thing.holder = holder;
    thing.isElement = Term.isElement(step);
    thing.isPart = step.equals(Thing.PART);
    thing.isLater = holder.isLater;
    thing.foundOn = here;
    thing.name = thing.isElement || thing.isPart ? holder.name : step;
    Term path = holder.path;
    if (path != null && path.depth() < MAX_PATH_STEPS) {
      thing.path = path.then(step);
      named.add(thing);
    }
    boolean nameable = path == null || thing.path != null;
    thing.isTracked = holder.isTracked && nameable && !thing.isElement && !thing.isPart;
    return thing;
  }

  Thing statics(TypeFacts type) {
    return statics.computeIfAbsent(type.name(), name -> root(type, Term.statics(name)));
  }

  /** A constant. Null is {@link Term#NULL}. */
  Thing constant(Object given) {
    Object value = given instanceof Integer small ? (Object) small.longValue() : given;
    Thing thing = constants.get(value);
    if (thing == null) {
      thing = new Thing(anyType(), 0);
      thing.constant = value;
      thing.isLiteral = true;
      thing.isNull = value.equals(Term.NULL) || value.equals(0L) ? Guards.ALWAYS : Guards.NEVER;
      if (value instanceof Boolean truth) {
        thing.truth = truth ? Guards.ALWAYS : Guards.NEVER;
      }
      constants.put(value, thing);
    }
    return thing;
  }

  /** The alternatives of a value that some of these paths see, each with those paths. */
  List<Value.Alt> on(Value value, int paths) {
    List<Value.Alt> alts = new ArrayList<>(value.alts().size());
    for (Value.Alt alt : value.alts()) {
      int guard = guards.and(paths, alt.guard());
      if (guard != Guards.NEVER) {
        alts.add(new Value.Alt(guard, alt.thing()));
      }
    }
    return alts;
  }

  /**
   * The paths on which to take something as done that is done to a thing here. How often a loop
   * runs is not followed, so what its body does to an older thing counts for all that enter it.
   */
  int widen(Thing thing, int guard) {
    int paths = guard;
    for (Loop around = loop; around != null && around.started() > thing.born; ) {
      paths = around.entering();
      around = around.outer();
    }
    return paths;
  }

  /** Those of some paths on which a test holds. */
  int where(int paths, int holds) {
    return isRough && holds != Guards.NEVER ? paths : guards.and(paths, holds);
  }

  /** Those of some paths on which a test fails. */
  int unless(int paths, int holds) {
    return isRough ? paths : guards.minus(paths, holds);
  }

  void report(Breach breach) {
    if (!isRough) {
      program.report(code, breach);
    }
  }
}
