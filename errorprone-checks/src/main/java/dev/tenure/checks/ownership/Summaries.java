package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.custody.Program;
import dev.tenure.checks.custody.Run;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.custody.Unknown;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.MethodTable;
import dev.tenure.checks.javac.TypeInfo;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The summary of each call, worked out once and on demand. */
final class Summaries {
  /** A longer chain of calls is unknown from there on. */
  private static final int MAX_DEPTH = 48;

  /** A call with more possible targets is unknown. */
  private static final int MAX_TARGETS = 16;

  private static final Summary UNKNOWN = Summary.modelled(Unknown.CONTRACT);

  /** For a call whose operands are no resources. */
  private static final Summary ROUGH =
      Summary.inferred(
          new Contract(
              List.of(
                  Effect.of(Verb.ADOPTS, Term.of(Term.Root.ARGS, 0)),
                  Effect.of(Verb.CHANGES, Term.THIS))));

  /** The bodies that have been run, in that order. */
  final List<Code> finished = new ArrayList<>();

  private final Program program;
  private final Census census;
  private final Library library;
  private final Slots slots;
  private final Set<Code> concerned;
  private final Map<Code, Summary> known = new HashMap<>();
  private final Set<Code> running = new HashSet<>();
  private final MethodTable<Summary> joined = new MethodTable<>();
  private final MethodTable<Summary> defaults = new MethodTable<>();

  /** Takes the bodies from which an acquisition or a release can be reached. */
  Summaries(Program program, Census census, Library library, Slots slots, Set<Code> concerned) {
    this.program = program;
    this.census = census;
    this.library = library;
    this.slots = slots;
    this.concerned = concerned;
  }

  Set<Code> concerned() {
    return concerned;
  }

  boolean isConcerned(Code code) {
    return concerned.contains(code);
  }

  /** Whether a body has been followed, as each that acquires or releases has. */
  boolean hasRun(Code code) {
    return known.containsKey(code);
  }

  boolean isRunning(Code code) {
    return running.contains(code);
  }

  /** What one body does. Within a cycle of calls that is unknown. */
  Summary of(Code code) {
    Summary summary = known.get(code);
    if (summary != null) {
      return summary;
    } else if (running.size() >= MAX_DEPTH || !running.add(code)) {
      program.reachedLimit(code);
      return UNKNOWN;
    }
    slots.register(code);
    try {
      summary = Run.of(program, code);
    } catch (TooLargeException | StackOverflowError e) {
      program.reachedLimit(code);
    } catch (RuntimeException e) {
      if (!code.hasBlindSpot() && code.unresolvedCalls().isEmpty()) {
        program.report(
            code,
            new Breach(Breach.Kind.NOT_FOLLOWED, code.site(), code.name(), traceOf(e), null, null));
      }
    }
    if (summary == null || code.hasBlindSpot()) {
      slots.giveUpAllOf(code);
      summary = UNKNOWN;
    }
    running.remove(code);
    known.put(code, summary);
    finished.add(code);
    return summary;
  }

  private static String traceOf(RuntimeException e) {
    StringWriter trace = new StringWriter();
    e.printStackTrace(new PrintWriter(trace));
    return trace.toString().strip();
  }

  /** See {@link Program#callOf}. */
  Summary ofCall(MethodInfo callee, @Nullable TypeInfo exact, boolean isVirtual, boolean matters) {
    MethodInfo target = callee;
    if (exact != null && !callee.isConstructor()) {
      Code code = census.dispatch(callee, exact);
      target =
          code != null && code.method != null
              ? code.method
              : program.catalog().method(callee.element(), exact);
    }
    boolean mayBeOverridden = exact == null && isVirtual && census.has(target.owner());
    List<Code> overriders = mayBeOverridden ? census.overridersOf(target) : List.of();
    Summary declared = library.declared(target);
    Code own = census.of(target);
    if (declared != null) {
      return declared;
    } else if (own == null && overriders.isEmpty()) {
      return byDefault(target);
    } else if (!matters && !needsBody(target, own, overriders)) {
      return ROUGH;
    }
    return own != null && overriders.isEmpty() ? of(own) : join(target, own, overriders);
  }

  private Summary byDefault(MethodInfo method) {
    Summary summary = defaults.get(method);
    if (summary == null) {
      summary = library.byDefault(method);
      defaults.put(method, summary);
    }
    return summary;
  }

  private boolean needsBody(MethodInfo method, @Nullable Code own, List<Code> overriders) {
    boolean mayChangeStatics = method.isStatic() && method.result().name().equals("void");
    return mayChangeStatics
        || (own != null && concerned.contains(own))
        || overriders.stream().anyMatch(concerned::contains)
        || (!method.isConstructor() && program.mayBeResource(method.result()));
  }

  private Summary join(MethodInfo method, @Nullable Code own, List<Code> overriders) {
    Summary summary = joined.get(method);
    if (summary != null) {
      return summary;
    }
    List<Contract> contracts = new ArrayList<>();
    List<Code> targets = new ArrayList<>(overriders.size() > MAX_TARGETS ? List.of() : overriders);
    if (overriders.size() > MAX_TARGETS) {
      overriders.forEach(program::reachedLimit);
    }
    if (own != null) {
      targets.add(own);
    }
    boolean isFinal = true;
    for (Code target : targets) {
      isFinal &= !running.contains(target);
      Summary declared = target.method == null ? null : library.declared(target.method);
      contracts.add((declared != null ? declared : of(target)).contract());
    }
    if (overriders.size() > MAX_TARGETS || method.isFunctional()) {
      contracts.add(library.byDefault(method).contract());
    }
    summary =
        new Summary(
            Overrides.join(contracts), Map.of(), true, Overrides.releasedUnnoticed(contracts));
    if (isFinal) {
      joined.put(method, summary);
    }
    return summary;
  }
}
