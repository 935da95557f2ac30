package dev.tenure.checks.custody;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out what a call does, and has it replayed. */
final class Calls {
  private static final int MAX_INLINED = 4;

  /** The receiver or an argument, and the expression that gives it. */
  record Argument(Value value, Site site) {}

  final State state;
  final Tests tests;
  final Duties duties;
  final Heap heap;
  final Drops drops;
  private final Paths paths;
  private int inlined;

  Calls(State state, Tests tests, Duties duties, Heap heap, Drops drops, Paths paths) {
    this.state = state;
    this.tests = tests;
    this.duties = duties;
    this.heap = heap;
    this.drops = drops;
    this.paths = paths;
  }

  Value call(
      MethodInfo callee,
      @Nullable Argument receiver,
      List<Argument> arguments,
      TypeFacts type,
      Site site) {
    Thing only = receiver == null ? null : receiver.value().only();
    if (receiver != null && only != null && only.closure != null && callee.isFunctional()) {
      return invoke(receiver.value(), arguments.stream().map(Argument::value).toList(), site);
    }
    // A map also stands for its views, whose methods are not its own.
    TypeInfo exact =
        only != null
                && only.isConstructed
                && only.type instanceof TypeInfo known
                && known.isSubtypeOf(callee.owner())
            ? known
            : null;
    boolean matters = receiver != null && matters(receiver.value());
    for (Argument argument : arguments) {
      matters = matters || matters(argument.value());
    }
    Summary summary = state.program.callOf(callee, exact, !namesSuper(site), matters);
    if (!summary.isInferred() && !summary.contract().has(Verb.RELEASES) && !isQuery(callee)) {
      Stream.concat(Stream.ofNullable(receiver), arguments.stream()).forEach(this::useIfDeclared);
    }
    Value result = new Replay(this, callee, summary, receiver, arguments, type, site).run();
    if (type.name().equals("long")
        && summary.isInferred()
        && !summary.contract().has(Verb.RETURNS)) {
      arguments.forEach(this::shareAddress);
    }
    if (type.has(Trait.BOOLEAN)) {
      arguments.forEach(this::doubtStatus);
    }
    if (receiver != null && arguments.isEmpty() && state.program.endsLife(callee.name())) {
      // Whatever its body shows, the caller has done what the class asks of it.
      for (Value.Alt alt : state.on(receiver.value(), state.here)) {
        if (alt.thing().acquisition != null) {
          duties.settle(alt.thing(), alt.guard());
        }
      }
    }
    if (only != null && callee.result().name().equals("void")) {
      tests.forget(only);
    }
    return result;
  }

  /**
   * A callee's arithmetic is not followed, so its result may point into what it was given, or pack
   * it.
   */
  private void shareAddress(Argument argument) {
    for (Value.Alt alt : state.on(argument.value(), state.here)) {
      Thing thing = alt.thing();
      if (thing.isNumber() && (thing.acquisition != null || !thing.bases.isEmpty())) {
        duties.share(thing, alt.guard());
      }
    }
  }

  /** After a test such as {@code failed(status)}, it is unknown on which way something was made. */
  private void doubtStatus(Argument argument) {
    Thing status = argument.value().only();
    if (status == null || !status.isNumber() || status.isNull <= Guards.ALWAYS) {
      return;
    }
    for (Thing thing : List.copyOf(state.acquired)) {
      if (thing.acquisition != null
          && state.guards.implies(thing.acquisition.guard(), status.isNull)) {
        duties.share(thing, state.here);
      }
    }
  }

  private static boolean isQuery(MethodInfo callee) {
    return callee.name().startsWith("is") || callee.owner().name().startsWith("java.");
  }

  /** With no body to show what a call touches, it touches what an annotation has released. */
  private void useIfDeclared(Argument operand) {
    for (Value.Alt alt : operand.value().alts()) {
      if (alt.thing().releases.stream()
          .anyMatch(release -> release.family().equals(Families.DECLARED))) {
        duties.use(alt.thing(), state.guards.and(state.here, alt.guard()), operand.site(), false);
      }
    }
  }

  private boolean matters(Value value) {
    for (Value.Alt alt : value.alts()) {
      Thing thing = alt.thing();
      if (thing.acquisition != null
          || thing.closure != null
          || thing.isThis()
          || thing.contentsSeenTo) {
        return true;
      } else if (thing.isArgument()
          ? duties.isMovable(thing)
          : thing.holder != null && state.program.mayBeResource(thing.type)) {
        return true;
      } else if (thing.path == null && thing.hasContents()) {
        return true;
      }
    }
    return false;
  }

  private static boolean namesSuper(Site site) {
    return site.tree() instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select
        && select.getExpression() instanceof IdentifierTree name
        && name.getName().contentEquals("super");
  }

  /** Calls a function value. Only a lambda or a method reference of this routine is known. */
  Value invoke(Value function, List<Value> arguments, Site site) {
    Thing only = function.only();
    Thing.Closure closure = only == null ? null : only.closure;
    if (closure == null || inlined == MAX_INLINED) {
      giveUp(function);
      arguments.forEach(this::giveUp);
      return Value.of(state.unknown(state.anyType()));
    }
    inlined++;
    Routine lambda = closure.code().lambda();
    Value result =
        lambda != null
            ? paths.inline(lambda, closure.captures(), arguments)
            : invokeReference(closure, arguments, site);
    inlined--;
    return result;
  }

  private Value invokeReference(Thing.Closure closure, List<Value> values, Site site) {
    MethodInfo method = (MethodInfo) Objects.requireNonNull(closure.code().method());
    List<Argument> arguments = new ArrayList<>();
    if (method.isConstructor()) {
      Thing made = state.made(method.owner());
      made.isConstructed = true;
      arguments.add(new Argument(Value.of(made), site));
    }
    for (Value value : closure.captures()) {
      arguments.add(new Argument(value, site));
    }
    for (Value value : values) {
      arguments.add(new Argument(value, site));
    }
    Argument receiver = method.isStatic() || arguments.isEmpty() ? null : arguments.remove(0);
    Value result = call(method, receiver, arguments, method.result(), site);
    return method.isConstructor() && receiver != null ? receiver.value() : result;
  }

  /** Code that javac could not resolve may do anything with its operands. */
  void unresolved(String name, List<Argument> operands, Site site) {
    for (Argument operand : operands) {
      for (Value.Alt alt : state.on(operand.value(), state.here)) {
        String family = state.program.releaseByName(name, alt.thing().type);
        if (!family.isEmpty()) {
          Thing.Release release =
              new Thing.Release(alt.guard(), family, site, Thing.Odds.UNKNOWN, true);
          duties.release(alt.thing(), release);
          duties.releasedFrom(alt.thing(), release, true);
        } else {
          duties.giveUp(alt.thing(), alt.guard());
        }
        heap.change(alt.thing());
      }
    }
  }

  void giveUp(Value value) {
    for (Value.Alt alt : state.on(value, state.here)) {
      duties.giveUp(alt.thing(), alt.guard());
    }
  }
}
