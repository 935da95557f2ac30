package dev.tenure.checks.summary;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.amounts.Amounts;
import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.calls.Footprints;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Lowering;
import dev.tenure.checks.javac.Carriers;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MemberInfo;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.MethodTable;
import dev.tenure.checks.javac.Sketch;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.ModelWriter;
import dev.tenure.checks.models.Models;
import dev.tenure.checks.recycling.HomeMadePools;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The contracts and the faults of a whole compilation, each worked out once and on demand. */
public final class Inference implements Contracts, Footprints.Program {
  /** A method in a cycle is solved again at most this often. */
  private static final int MAX_ROUNDS = 4;

  private static final Contract NEVER_RETURNS = new Contract(List.of(Effect.of(Verb.EXITS)));

  /** What of a contract decides whether its callers need analysis. */
  private record Gist(boolean touchesLender, boolean movesValues) {}

  private final Catalog catalog;
  private final Carriers carriers;
  private final Relevance relevance;
  private final Amounts amounts;
  private final HomeMadePools pools;
  private final Units units;
  private final Audience audience;
  private final SummaryFiles files;
  private final Footprints footprints = new Footprints(this);
  private final Notes notes;
  private final Cycles cycles = new Cycles();
  private final MethodTable<Contract> settled = new MethodTable<>();
  private final MethodTable<Gist> gists = new MethodTable<>();

  private final Cycles.Visitor visitor =
      new Cycles.Visitor() {
        @Override
        public void open(Unit unit) {
          sketch(unit);
        }

        @Override
        public void close(List<Unit> cycle) {
          solveCycle(cycle);
        }
      };

  private Inference(Compilation compilation) {
    this.catalog = compilation.catalog();
    this.carriers = catalog.carriers();
    this.relevance = new Relevance(carriers);
    this.amounts = new Amounts(catalog);
    this.pools = compilation.part(HomeMadePools.class, HomeMadePools::new);
    this.units = new Units(compilation);
    this.notes = new Notes(compilation, this);
    this.audience = new Audience(compilation);
    this.files = SummaryFiles.of(compilation, audience);
  }

  /** The inference of a compilation, while the checks are looking at this file. */
  public static Inference of(Compilation compilation, CompilationUnitTree file) {
    Inference inference = compilation.part(Inference.class, Inference::new);
    inference.units.enter(file);
    return inference;
  }

  /** What the body of a method shows, or null if it has none here or concerns no loan. */
  public @Nullable Contract inferred(ExecutableElement method) {
    Unit unit = units.of(catalog.method(method));
    return unit == null ? null : solved(unit).contract;
  }

  /** What a call does, for a caller that is not itself under analysis. */
  public Contract solvedContractOf(MethodInfo method) {
    Unit unit = units.of(method);
    if (unit != null) {
      solved(unit);
    }
    return of(method);
  }

  /** What an earlier compile wrote of a field of a compiled class. */
  public Contract recorded(VariableElement field) {
    TypeInfo owner = catalog.ownerOf(field);
    Contract contract = files.find(owner, new MemberInfo(catalog, field, owner));
    return contract == null ? Contract.NOTHING : contract;
  }

  /** What an earlier compile wrote of a compiled method's ownership, if anything. */
  public @Nullable Contract recordedOwnership(MethodInfo method) {
    return Models.first(Models.ownershipIn(files.entriesOf(method.owner())), method.member());
  }

  /**
   * Analyses a file, writes the models of its classes, and gives its faults.
   *
   * @param fields adds to a class's model what is known of its fields
   */
  public List<Fault> analyse(CompilationUnitTree file, BiConsumer<TypeInfo, ModelWriter> fields) {
    List<Unit> all = units.in(file);
    List<Fault> faults = new ArrayList<>();
    Map<TypeElement, ModelWriter> models = new LinkedHashMap<>();
    Set<TypeElement> forOthers = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      Unit unit = solved(all.get(i));
      faults.addAll(unit.faults);
      if (!unit.isLocal) {
        TypeElement type = unit.type;
        ModelWriter model = models.get(type);
        if (model == null) {
          model = new ModelWriter(catalog.type(type).name());
          models.put(type, model);
          fields.accept(catalog.type(type), model);
        }
        export(unit, model, forOthers);
      }
    }
    for (Map.Entry<TypeElement, ModelWriter> model : models.entrySet()) {
      files.write(model.getKey(), model.getValue(), forOthers.contains(model.getKey()));
    }
    notes.print(all);
    return faults;
  }

  private static void export(Unit unit, ModelWriter model, Set<TypeElement> forOthers) {
    MethodInfo method = unit.method;
    if (method != null
        && unit.contract != null
        && !Symbols.isPrivate(method.element())
        && !method.declared().complete()
        && !(unit.contract.isEmpty() && Defaults.leaveAlone(method))) {
      model.add(method.member(), unit.contract);
      if (Audience.concernsOthers(method, unit.contract)) {
        forOthers.add(unit.type);
      }
    }
  }

  private Unit solved(Unit unit) {
    if (unit.order == 0) {
      cycles.search(unit, visitor);
    }
    return unit;
  }

  private void sketch(Unit unit) {
    try {
      notes.prepare(unit);
      Sketch sketch = Sketch.of(catalog, unit.owner, unit.isLocal, unit.tree);
      for (ClassTree local : sketch.classes()) {
        units.add(unit.source, local);
      }
      unit.callees = new ArrayList<>(sketch.callees().size());
      for (MethodInfo callee : sketch.callees()) {
        Unit target = units.of(callee);
        if (target != null) {
          unit.callees.add(target);
        }
      }
      Hooks hooks = Hooks.among(sketch.callees(), units.ofSubclasses(unit), this);
      if (hooks != null) {
        for (MethodInfo callee : sketch.callees()) {
          unit.callees.addAll(hooks.overridesOf(callee));
        }
      }
      unit.hooks = hooks;
      unit.sketch = sketch;
    } catch (StackOverflowError e) {
      unit.faults = List.of(unit.skipped("it is nested too deeply"));
    } catch (RuntimeException e) {
      unit.faults = List.of(unit.crashed(e));
    }
  }

  private void solveCycle(List<Unit> cycle) {
    if (cycle.size() == 1 && !cycle.get(0).callees.contains(cycle.get(0))) {
      cycle.get(0).contract = solve(cycle.get(0));
    } else {
      iterate(cycle);
    }
    for (Unit unit : cycle) {
      unit.solved = true;
      unit.sketch = null;
      unit.body = null;
    }
  }

  /** Starts from "never returns" and repeats, in an order that is the same in every build. */
  private void iterate(List<Unit> cycle) {
    cycle.sort(Comparator.comparing(Unit::key));
    Map<Unit, List<Unit>> callers = new HashMap<>();
    for (Unit unit : cycle) {
      unit.contract = NEVER_RETURNS;
      for (Unit callee : unit.callees) {
        callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(unit);
      }
    }
    Map<Unit, Integer> changes = new HashMap<>();
    Set<Unit> work = new LinkedHashSet<>(cycle);
    while (!work.isEmpty()) {
      Unit unit = work.iterator().next();
      work.remove(unit);
      Contract before = unit.contract;
      Contract after = solve(unit);
      boolean same =
          (before == null || after == null)
              ? before == null && after == null
              : before.saysTheSameAs(after);
      if (!same
          && unit.limits.allow(changes.merge(unit, 1, Integer::sum) <= MAX_ROUNDS, Limit.ROUNDS)) {
        unit.contract = after;
        work.addAll(callers.getOrDefault(unit, List.of()));
      }
    }
  }

  /** Gives the unit's contract, or null if the defaults serve. */
  private @Nullable Contract solve(Unit unit) {
    Contract shown = solveBody(unit);
    // The body of a pool's method shows only its bookkeeping.
    Contract ofPool =
        unit.tree == null || unit.method == null || unit.sketch == null
            ? null
            : pools.contractOf(unit.owner, unit.tree, unit.method);
    if (ofPool == null) {
      return shown;
    }
    audience.noteLender();
    return ofPool;
  }

  /** Most units are never lowered. */
  private @Nullable Contract solveBody(Unit unit) {
    Sketch sketch = unit.sketch;
    try {
      if (sketch == null) {
        return null;
      }
      boolean touchesLender =
          sketch.namesLender()
              || callsLender(sketch)
              || (unit.hooks != null && unit.hooks.mayEndALoan());
      if (touchesLender) {
        audience.noteLender();
      }
      Contracts contracts = unit.hooks != null ? unit.hooks : this;
      boolean modelled = unit.method == null || unit.method.declared().complete();
      if (!touchesLender
          && (modelled || !(sketch.movesLoans() || handsOn(sketch) || waits(sketch)))) {
        // The defaults would take a wrapper's every method to read what it wraps.
        return unit.method != null
                && !modelled
                && !unit.method.isStatic()
                && carriers.mayCarry(unit.method.owner())
            ? Contract.NOTHING
            : null;
      }
      if (unit.body == null) {
        unit.body = Lowering.lower(catalog, unit.source, unit.owner, unit.tree, false);
      }
      Contract contract =
          new Run(unit, unit.body, contracts, relevance, amounts, footprints, touchesLender)
              .solve();
      if (unit.faults.isEmpty()) {
        return contract;
      }
      return new Run(unit, unit.whole(catalog), contracts, relevance, amounts, footprints, true)
          .confirm(contract);
    } catch (StackOverflowError e) {
      unit.faults = List.of(unit.skipped("it is nested too deeply"));
    } catch (RuntimeException e) {
      unit.faults = List.of(unit.crashed(e));
    }
    return null;
  }

  private boolean callsLender(Sketch sketch) {
    for (MethodInfo callee : sketch.callees()) {
      if (gistOf(callee).touchesLender()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method hands what may be a loan to something that keeps, drops or calls it. */
  private boolean handsOn(Sketch sketch) {
    for (MethodInfo callee : sketch.handedTo()) {
      if (gistOf(callee).movesValues()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method itself waits for another thread, which may meanwhile drop a loan. */
  private static boolean waits(Sketch sketch) {
    for (MethodInfo callee : sketch.callees()) {
      if (callee.declared().contract().has(Verb.AWAITS)) {
        return true;
      }
    }
    return false;
  }

  private Gist gistOf(MethodInfo method) {
    Gist gist = gists.get(method);
    if (gist == null) {
      Contract contract = Objects.requireNonNullElse(told(method), Contract.NOTHING);
      gist = new Gist(contract.touchesLender(), contract.movesValues());
      if (isSettled(method)) {
        gists.put(method, gist);
      }
    }
    return gist;
  }

  private boolean isSettled(MethodInfo method) {
    Unit unit = units.of(method);
    return unit == null ? !units.hides(method) : unit.solved;
  }

  /** What a model, a body or an earlier compile says of a method, with its annotations. */
  private @Nullable Contract told(MethodInfo method) {
    MethodInfo.Declared declared = method.declared();
    if (declared.complete()) {
      return declared.contract();
    }
    Unit unit = units.of(method);
    Contract inferred = unit != null ? unit.contract : files.find(method.owner(), method.member());
    if (inferred != null) {
      return Merge.of(declared.contract(), inferred);
    }
    return declared.contract().isEmpty() ? null : Defaults.of(method, declared.contract());
  }

  @Override
  public Contract of(Callee callee) {
    MethodInfo method = (MethodInfo) callee;
    Contract contract = settled.get(method);
    if (contract == null) {
      contract = told(method);
      if (contract == null) {
        contract = units.hides(method) ? Defaults.HIDDEN : Defaults.of(method, Contract.NOTHING);
      }
      if (isSettled(method)) {
        settled.put(method, contract);
      }
    }
    return contract;
  }

  @Override
  public @Nullable Body bodyOf(Callee callee) {
    MethodInfo method = (MethodInfo) callee;
    Unit unit = method.declared().complete() ? null : units.of(method);
    return unit == null || !units.isIntact(unit) ? null : unit.whole(catalog);
  }

  @Override
  public Contract toldOf(Callee method) {
    return Objects.requireNonNullElse(told((MethodInfo) method), Contract.NOTHING);
  }

  @Override
  public @Nullable Callee resetOf(TypeFacts type) {
    return ((TypeInfo) type).reset();
  }

  @Override
  public @Nullable TypeFacts typeNamed(String name) {
    return catalog.typeOfContract(name);
  }

  @Override
  public TypeFacts anyType() {
    return catalog.anyType();
  }
}
