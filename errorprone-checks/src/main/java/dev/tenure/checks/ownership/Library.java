package dev.tenure.checks.ownership;

import com.sun.source.tree.MethodTree;
import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Program;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.custody.Unknown;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.MethodTable;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.Models;
import dev.tenure.checks.models.TypeEntry;
import dev.tenure.checks.recycling.HomeMadePools;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** What models, annotations and earlier compiles say of ownership. */
final class Library {
  private static final Term ARGS = Term.of(Term.Root.ARGS, 0);

  private static final Contract TO_BE_FREED =
      new Contract(List.of(Effect.of(Verb.ACQUIRES, Term.RESULT, Term.word(Families.LENT))));

  /** Each built-in model, and a class without which it is not needed. */
  private static final Map<String, String> BUILT_IN =
      new TreeMap<>(
          Map.of(
              "jdk.model", "java.lang.Object",
              "jme.model", "com.jme3.util.NativeObject",
              "libgdx.model", "com.badlogic.gdx.utils.Disposable",
              "lwjgl.model", "org.lwjgl.BufferUtils",
              "tenure.model", "dev.tenure.lifetime.Scope"));

  private final Catalog catalog;
  private final Inference inference;
  private final Census census;
  private final HomeMadePools homeMadePools;
  private final Models models;
  private final Map<TypeInfo, List<TypeEntry>> inherited = new HashMap<>();
  private final Map<TypeInfo, Boolean> pools = new HashMap<>();
  private final MethodTable<Optional<Summary>> declared = new MethodTable<>();

  Library(Compilation compilation, Inference inference, Census census) {
    this.catalog = compilation.catalog();
    this.inference = inference;
    this.census = census;
    this.homeMadePools = compilation.part(HomeMadePools.class, HomeMadePools::new);
    List<TypeEntry> entries = new ArrayList<>();
    BUILT_IN.forEach(
        (file, type) -> {
          if (catalog.typeNamed(type) != null) {
            entries.addAll(builtIn(file));
          }
        });
    this.models = catalog.models().ownership(entries);
  }

  static List<TypeEntry> builtIn(String file) {
    return Models.resource(Library.class, file);
  }

  /** All that a call does, or null if its body or the defaults must tell. */
  @Nullable Summary declared(MethodInfo method) {
    Optional<Summary> known = declared.get(method);
    if (known == null) {
      known = Optional.ofNullable(lookUp(method));
      declared.put(method, known);
    }
    return known.orElse(null);
  }

  private @Nullable Summary lookUp(MethodInfo method) {
    Code code = census.of(method);
    boolean hasBody = code != null;
    Contract contract = annotated(method);
    if (contract == null) {
      contract = Models.first(models.entriesFor(method.owner().name()), method.member());
    }
    if (contract == null && code != null && code.tree != null && !method.declared().complete()) {
      contract = ofHomeMadePool(code, code.tree, method);
    }
    if (contract == null && !hasBody) {
      Contract recorded = inference.recordedOwnership(method);
      if (recorded == null && method.component() != null && census.has(method.owner())) {
        // javac writes this body itself.
        recorded = new Contract(List.of(Effect.of(Verb.RETURNS, Term.THIS.then(method.name()))));
      }
      if (recorded != null) {
        return Summary.inferred(recorded);
      }
    }
    if (contract == null && (!hasBody || method.declared().complete())) {
      contract = Models.first(entriesAbove(method.receiver()), method.member());
    }
    if (contract == null && method.declared().complete()) {
      contract = withLoanToFree(method, method.declared().contract()).plus(unmentioned(method));
    }
    return contract == null ? null : Summary.modelled(additions(method).plus(contract));
  }

  private @Nullable Contract ofHomeMadePool(Code code, MethodTree tree, MethodInfo method) {
    Contract loans = homeMadePools.contractOf(code.owner, tree, method);
    return loans != null && loans.has(Verb.LENDS) ? loans.plus(TO_BE_FREED) : loans;
  }

  /** What a call does whose body is not in view, and of which nothing exact is declared. */
  Summary byDefault(MethodInfo method) {
    List<Effect> effects = new ArrayList<>(additions(method).effects());
    if (Names.endsLife(method.name()) && method.parameters().isEmpty()) {
      // A static one shuts a whole library down.
      effects.add(
          method.isStatic()
              ? Effect.of(Verb.CLOSES, Unknown.VALUE)
              : presumed(Term.THIS, Families.ANY));
    }
    boolean isFunction =
        method.isStatic()
            || method.name().startsWith("gl")
            || method.element().getModifiers().contains(Modifier.NATIVE);
    for (int i = 0; i < method.parameters().size(); i++) {
      String family = releaseByName(method.name(), method.parameters().get(i));
      if (!family.isEmpty()) {
        effects.add(presumed(Term.argument(i), isFunction ? family : Families.ANY));
      }
    }
    Contract ofPackage = Models.first(entriesOfPackages(method.owner().name()), method.member());
    if (ofPackage != null) {
      effects.addAll(ofPackage.effects());
    } else {
      effects.add(Effect.of(Verb.ADOPTS, ARGS));
      effects.add(Effect.of(Verb.CHANGES, ARGS));
      if (!method.isStatic()) {
        effects.add(Effect.of(Verb.CHANGES, Term.THIS));
        if (method.parameters().stream().anyMatch(type -> !type.has(Trait.VALUE))) {
          effects.add(Effect.of(Verb.SHARES, Term.THIS));
        }
      }
    }
    return Summary.modelled(new Contract(effects));
  }

  private static Effect presumed(Term subject, String family) {
    return new Effect(Verb.RELEASES, List.of(subject, Term.word(family)), List.of(), true, "");
  }

  /** See {@link Program#releaseByName}. */
  static String releaseByName(String name, TypeFacts operand) {
    if (operand.has(Trait.INTEGER)) {
      return Names.deletes(name) ? Families.FOREIGN : "";
    }
    return !operand.has(Trait.VALUE) && Names.endsLife(name) ? Families.ANY : "";
  }

  /** Whether a model says that a framework calls a method once. */
  boolean runsOnce(Code code) {
    return code.method != null && additions(code.method).has(Verb.RUNS_ONCE);
  }

  private Contract additions(MethodInfo method) {
    return Models.additions(entriesAbove(method.receiver()), method.member());
  }

  /** The entries of a type and of its supertypes, the most specific first. */
  private List<TypeEntry> entriesAbove(TypeInfo type) {
    List<TypeEntry> entries = inherited.get(type);
    if (entries == null) {
      entries = new ArrayList<>(0);
      for (TypeInfo declaring : type.lineage()) {
        entries.addAll(models.entriesFor(declaring.name()));
      }
      inherited.put(type, entries);
    }
    return entries;
  }

  private List<TypeEntry> entriesOfPackages(String type) {
    List<TypeEntry> entries = new ArrayList<>();
    for (int dot = type.lastIndexOf('.'); dot > 0; dot = type.lastIndexOf('.', dot - 1)) {
      entries.addAll(models.entriesNamed(type.substring(0, dot) + ".**"));
    }
    return entries;
  }

  /** An entry about loans may leave out that a call keeps an object, which only hides a fault. */
  private Contract unmentioned(MethodInfo method) {
    Contract loans = method.declared().contract().spread(method.parameters().size());
    List<Effect> effects = new ArrayList<>(0);
    for (int i = 0; i < method.parameters().size(); i++) {
      Term argument = Term.argument(i);
      boolean isLast = i == method.parameters().size() - 1;
      if (method.parameters().get(i).equals(catalog.anyType())
          && loans.effects().stream()
              .flatMap(effect -> effect.operands().stream())
              .noneMatch(
                  term -> term.equals(argument) || (isLast && term.root() == Term.Root.LAST))) {
        effects.add(Effect.of(Verb.SHARES, argument));
      }
    }
    return new Contract(effects);
  }

  /** A loan must be freed if its lender takes loans back one by one, and never all at once. */
  private Contract withLoanToFree(MethodInfo method, Contract loans) {
    if (!loans.has(Verb.LENDS) || !pools.computeIfAbsent(method.receiver(), this::isPool)) {
      return loans;
    }
    return loans.plus(TO_BE_FREED);
  }

  private boolean isPool(TypeInfo lender) {
    boolean frees = false;
    for (TypeInfo type : lender.lineage()) {
      TypeElement element = Objects.requireNonNull(type.element());
      for (ExecutableElement method : ElementFilter.methodsIn(Symbols.membersOf(element))) {
        Contract contract = catalog.method(method, lender).declared().contract();
        if (contract.has(Verb.RECLAIMS)) {
          return false;
        }
        frees |= contract.has(Verb.FREES);
      }
    }
    return frees;
  }

  private @Nullable Contract annotated(MethodInfo method) {
    if (!catalog.hasLifetimeAnnotations()) {
      return null;
    }
    List<ExecutableElement> declarations = new ArrayList<>(List.of(method.element()));
    declarations.addAll(method.overridden());
    for (ExecutableElement declaration : declarations) {
      List<Effect> effects = annotationsOf(declaration, method);
      if (!effects.isEmpty()) {
        return new Contract(effects);
      }
    }
    return null;
  }

  private static List<Effect> annotationsOf(ExecutableElement declaration, MethodInfo method) {
    List<Effect> effects = new ArrayList<>();
    List<Effect> unsaid = new ArrayList<>();
    if (Annotations.has(declaration, "Acquires")) {
      effects.add(Effect.of(Verb.ACQUIRES, Term.RESULT, Term.word(Families.DECLARED)));
    }
    if (Annotations.has(declaration, "Releases") && !method.isStatic()) {
      effects.addAll(releaseOf(Term.THIS));
    }
    for (int i = 0; i < declaration.getParameters().size(); i++) {
      VariableElement parameter = declaration.getParameters().get(i);
      if (Annotations.has(parameter, "Releases")) {
        effects.addAll(releaseOf(Term.argument(i)));
      } else if (Annotations.has(parameter, "Adopts")) {
        effects.add(Effect.of(Verb.ADOPTS, Term.argument(i)));
      } else {
        unsaid.add(Effect.of(Verb.SHARES, Term.argument(i)));
      }
    }
    if (!effects.isEmpty()) {
      effects.addAll(unsaid);
    }
    return effects;
  }

  private static List<Effect> releaseOf(Term subject) {
    return List.of(
        Effect.of(Verb.USES, subject),
        Effect.of(Verb.RELEASES, subject, Term.word(Families.DECLARED)));
  }
}
