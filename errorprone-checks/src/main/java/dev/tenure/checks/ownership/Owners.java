package dev.tenure.checks.ownership;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.census.RunCounts;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Loss;
import dev.tenure.checks.custody.Program;
import dev.tenure.checks.custody.Slot;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.SourceFiles;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.ModelWriter;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The breaches of ownership in a compilation, worked out once for all its files. */
public final class Owners implements Program {
  private final Catalog catalog;
  private final Census census;
  private final Library library;
  private final Slots slots;
  private final Summaries summaries;
  private final CleanUps cleanUps;
  private final RunCounts runCounts;
  private final Exports exports;
  private final Set<Code> seeds = new LinkedHashSet<>();
  private final Map<CompilationUnitTree, List<Breach>> breaches = new HashMap<>();
  private final Map<CompilationUnitTree, Map<Tree, String>> acquisitions = new HashMap<>();
  private final Map<TypeInfo, Site> acquiredBySuper = new LinkedHashMap<>();
  private final Map<TypeFacts, Boolean> resourceTypes = new HashMap<>();
  private final Map<CompilationUnitTree, Set<Code>> limited = new HashMap<>();
  private final Strays strays = new Strays();
  private final List<Loss> losses = new ArrayList<>();
  private boolean isJudged;

  /** The analysis that covers a file: of all the sources or, if javac hides some, of that file. */
  public static Owners of(Compilation compilation, CompilationUnitTree file) {
    return compilation.part(Cache.class, run -> new Cache()).covering(file, compilation);
  }

  private static final class Cache {
    private final Map<CompilationUnitTree, Owners> byFile = new HashMap<>();

    Owners covering(CompilationUnitTree file, Compilation compilation) {
      Owners owners = byFile.get(file);
      if (owners == null) {
        boolean all = compilation.seesAllSources() && byFile.isEmpty();
        List<CompilationUnitTree> files = all ? SourceFiles.of(compilation, file) : List.of(file);
        owners = new Owners(compilation, Inference.of(compilation, file), files);
        for (CompilationUnitTree covered : files) {
          byFile.put(covered, owners);
        }
      }
      return owners;
    }
  }

  private Owners(Compilation compilation, Inference inference, List<CompilationUnitTree> files) {
    catalog = compilation.catalog();
    census = new Census(compilation, files);
    library = new Library(compilation, inference, census);
    slots = new Slots(catalog, census, strays);
    seeds.addAll(Seeds.in(census, library));
    summaries = new Summaries(this, census, library, slots, Seeds.withCallers(seeds, census));
    cleanUps = new CleanUps(census, summaries);
    runCounts = new RunCounts(census, library::runsOnce);
    exports = new Exports(this, census, library, summaries, cleanUps);
  }

  /** The breaches that stand in a file. */
  public List<Breach> in(CompilationUnitTree file) {
    judge();
    return breaches.getOrDefault(file, List.of());
  }

  /** How many acquisitions of each family the checks follow in a file. */
  public Map<String, Integer> acquisitionsIn(CompilationUnitTree file) {
    judge();
    Map<String, Integer> counts = new TreeMap<>();
    acquisitions
        .getOrDefault(file, Map.of())
        .values()
        .forEach(family -> counts.merge(family, 1, Integer::sum));
    return counts;
  }

  /** How many methods of a file were not followed in full, because of some limit. */
  public int limitedIn(CompilationUnitTree file) {
    judge();
    return limited.getOrDefault(file, Set.of()).size();
  }

  private void judge() {
    if (!isJudged) {
      isJudged = true;
      new Agenda(census, summaries, slots).work(seeds);
      List<Breach> found = new ArrayList<>();
      found.addAll(new ForgottenFields(catalog, census, slots, cleanUps, runCounts).find());
      found.addAll(new ForgottenSupers(census, cleanUps).find(acquiredBySuper));
      found.addAll(new LostValues(census, slots, summaries, runCounts).find());
      found.addAll(new WrongReleases(census, slots, runCounts).find());
      found.forEach(this::add);
      for (Loss loss : losses) {
        if (!strays.mayRecover(loss)) {
          report(loss.code(), loss.breach());
        }
      }
    }
  }

  /** Writes down what the methods of a class acquire and release, for other compiles to read. */
  public void record(TypeInfo type, ModelWriter model) {
    judge();
    exports.write(type, acquiredBySuper.containsKey(type), model);
  }

  /** Whether the objects of a source class acquire something that their clean-up releases. */
  public boolean isResource(TypeInfo type) {
    return cleanUps.isConcerned(type) && cleanUps.mustBeCleanedUp(type);
  }

  private void add(Breach breach) {
    breaches.computeIfAbsent(breach.at().source().unit(), file -> new ArrayList<>()).add(breach);
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public Summary callOf(
      MethodInfo callee, @Nullable TypeInfo exact, boolean isVirtual, boolean matters) {
    boolean creates =
        callee.isConstructor()
            && exact != null
            && census.has(exact)
            && library.declared(callee) == null;
    Summary summary =
        summaries.ofCall(
            callee, exact, isVirtual, matters || (creates && cleanUps.isConcerned(callee.owner())));
    return creates ? cleanUps.ofCreation(callee.owner(), summary) : summary;
  }

  @Override
  public String releaseByName(String name, TypeFacts operand) {
    return Library.releaseByName(name, operand);
  }

  @Override
  public boolean endsLife(String name) {
    return Names.endsLife(name);
  }

  @Override
  public Set<String> releasedFieldsOf(TypeFacts type) {
    return type instanceof TypeInfo known ? cleanUps.releasedFieldsOf(known) : Set.of();
  }

  @Override
  public boolean mayBeResource(TypeFacts type) {
    Boolean known = resourceTypes.get(type);
    if (known == null) {
      known =
          type.has(Trait.INTEGER)
              ? !type.name().equals("byte")
              : type instanceof TypeInfo named && mayHoldResource(named);
      resourceTypes.put(type, known);
    }
    return known;
  }

  private boolean mayHoldResource(TypeInfo type) {
    return type.equals(catalog.anyType())
        || type.has(Trait.NEEDS_CLEANUP)
        || type.has(Trait.MEMORY)
        || type.has(Trait.CONTAINER)
        || cleanUps.isConcerned(type)
        || (census.has(type) && census.subtypesOf(type).stream().anyMatch(cleanUps::isConcerned));
  }

  @Override
  public boolean isInView(TypeFacts type) {
    return type instanceof TypeInfo known && census.has(known);
  }

  @Override
  public @Nullable Slot slotOf(FieldFacts field) {
    return slots.of(field);
  }

  @Override
  public boolean isBounded(Code code) {
    return runCounts.isBounded(code);
  }

  @Override
  public boolean throwEndsProcess(Code code) {
    return runCounts.throwEndsProcess(code);
  }

  @Override
  public void reachedLimit(Code code) {
    limited.computeIfAbsent(code.source.unit(), file -> new HashSet<>()).add(code);
  }

  @Override
  public void report(Code code, Breach breach) {
    // A model stands in for the body of an allocator, which does on purpose what its users must
    // not.
    if (code.method == null || !code.method.declared().complete()) {
      add(breach);
    }
  }

  @Override
  public void report(Loss loss) {
    losses.add(loss);
  }

  @Override
  public void followed(Site site, String family) {
    if (Families.needsRelease(family) && !family.equals(Families.LENT)) {
      acquisitions
          .computeIfAbsent(site.source().unit(), file -> new HashMap<>())
          .put(site.tree(), family.equals(Families.LATENT) ? Families.OBJECT : family);
    }
  }

  @Override
  public void releasesStray(Code code, TypeFacts type, String family) {
    strays.add(code, type, family);
  }

  @Override
  public void escapesBelow(TypeFacts type, String field) {
    if (type instanceof TypeInfo known) {
      slots.giveUpBelow(known, field);
    }
  }

  @Override
  public void shutsDown(Code code) {
    slots.noteShutdown(code);
  }

  @Override
  public void acquiresSelf(Code code, Site site) {
    acquiredBySuper.putIfAbsent(code.type, site);
  }
}
