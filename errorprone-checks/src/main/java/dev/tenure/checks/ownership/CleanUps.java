package dev.tenure.checks.ownership;

import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.census.Call;
import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;

/** Finds the clean-up methods of a class, and whether its objects must be cleaned up. */
final class CleanUps {
  private final Census census;
  private final Summaries summaries;
  private final Map<TypeInfo, Set<String>> releasedFields = new HashMap<>();
  private final Map<TypeInfo, Boolean> mustBeCleanedUp = new HashMap<>();
  private final Set<TypeInfo> concerned = new HashSet<>();

  CleanUps(Census census, Summaries summaries) {
    this.census = census;
    this.summaries = summaries;
    for (Code code : summaries.concerned()) {
      if (!code.isStatic() && concerned.add(code.type)) {
        concerned.addAll(census.subtypesOf(code.type));
      }
    }
  }

  /** The instance methods and constructors that an object of a class has, inherited ones too. */
  List<Code> methodsOf(TypeInfo type) {
    List<Code> methods = new ArrayList<>();
    for (TypeInfo declaring : type.lineage()) {
      for (Code code : census.in(declaring)) {
        if (code.method != null && !code.isStatic()) {
          methods.add(code);
        }
      }
    }
    return methods;
  }

  /** The methods that others can call on an object of exactly this class, of those that fit. */
  List<Code> entriesOf(TypeInfo type, Predicate<Code> fits) {
    List<Code> entries = new ArrayList<>();
    for (Code code : methodsOf(type)) {
      if (code.method != null
          && !code.isConstructor()
          && (!code.isPrivate() || isCalledFromAround(code))
          && fits.test(code)
          && code.equals(census.dispatch(code.method, type))) {
        entries.add(code);
      }
    }
    return entries;
  }

  /** Whether a class around or beside a method's own calls it, as Java allows of private ones. */
  private boolean isCalledFromAround(Code code) {
    return census.callsOf(code).stream()
        .anyMatch(call -> !call.caller().type.equals(code.type) || call.caller().isStatic());
  }

  /** The bodies in a class's files that some of its methods may run. */
  Set<Code> reachedFrom(List<Code> entries, TypeInfo type) {
    Set<CompilationUnitTree> files = new HashSet<>();
    for (Code code : methodsOf(type)) {
      files.add(code.source.unit());
    }
    Set<Code> reached = new LinkedHashSet<>(entries);
    Deque<Code> open = new ArrayDeque<>(entries);
    while (!open.isEmpty()) {
      for (MethodInfo callee : open.remove().callees()) {
        Code overrider = type.isSubtypeOf(callee.owner()) ? census.dispatch(callee, type) : null;
        for (Code next : Arrays.asList(census.of(callee), overrider)) {
          if (next != null
              && !next.isConstructor()
              && files.contains(next.source.unit())
              && reached.add(next)) {
            open.add(next);
          }
        }
      }
    }
    return reached;
  }

  /** Whether a class has a method from which an acquisition or a release can be reached. */
  boolean isConcerned(TypeInfo type) {
    return concerned.contains(type);
  }

  /** The fields that the clean-up of a class releases. */
  Set<String> releasedFieldsOf(TypeInfo type) {
    Set<String> fields = releasedFields.get(type);
    if (fields == null) {
      releasedFields.put(type, Set.of());
      fields = new LinkedHashSet<>();
      for (Code code : reachedFrom(cleanUpsOf(type), type)) {
        if (type.isSubtypeOf(code.type) && summaries.isConcerned(code)) {
          fields.addAll(fieldsReleasedBy(code));
        }
      }
      releasedFields.put(type, fields);
    }
    return fields;
  }

  /** The methods that end an object: those named so or, with none, those that only release. */
  List<Code> cleanUpsOf(TypeInfo type) {
    if (!isConcerned(type)) {
      return List.of();
    }
    List<Code> named =
        entriesOf(type, code -> Names.endsLife(code.name()) && summaries.isConcerned(code));
    return named.isEmpty() ? entriesOf(type, this::onlyReleases) : named;
  }

  /** Whether a method gives its object back to a pool, where it lives on with all that it owns. */
  boolean recycles(Code code) {
    return summaries.of(code).contract().effects().stream()
        .anyMatch(
            effect ->
                effect.verb() == Verb.RELEASES
                    && effect.operand(0).equals(Term.THIS)
                    && effect.operand(1).name().equals(Families.LENT));
  }

  private boolean onlyReleases(Code code) {
    return code.method != null
        && code.method.parameters().isEmpty()
        && mayBeCleanUp(code)
        && !fieldsReleasedBy(code).isEmpty();
  }

  /** Whether a method may be the end of its object although its name does not say so. */
  boolean mayBeCleanUp(Code code) {
    return code.method != null
        && code.method.result().name().equals("void")
        && !Names.repeats(code.name())
        && !Names.setsUp(code.name())
        && summaries.isConcerned(code)
        && !summaries.of(code).contract().has(Verb.ACQUIRES);
  }

  /**
   * A stream, or a pooled object that the collector would take, does not make its holder an owner.
   */
  private Set<String> fieldsReleasedBy(Code code) {
    Set<String> fields = new LinkedHashSet<>();
    for (Effect effect : summaries.of(code).contract().effects()) {
      if (effect.verb() == Verb.RELEASES) {
        String family = effect.operand(1).name();
        String field = ownFieldOf(effect.operand(0));
        if (!field.isEmpty() && !family.equals(Families.ANY) && !family.equals(Families.LENT)) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  /** The field of {@code this} with which a path begins, or an empty string. */
  private static String ownFieldOf(Term path) {
    if (path.root() != Term.Root.THIS || path.depth() == 0) {
      return "";
    }
    return path.depth() > 1
        ? ownFieldOf(path.parent())
        : path.lastStep().startsWith("#") ? "" : path.lastStep();
  }

  /** The contract of {@code new}: that of the constructor, and the duty to clean the object up. */
  Summary ofCreation(TypeInfo type, Summary constructor) {
    Contract contract = constructor.contract();
    if (!isConcerned(type) || contract.has(Verb.ACQUIRES, Term.THIS) || !mustBeCleanedUp(type)) {
      return constructor;
    }
    String family = Families.LATENT;
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.ACQUIRES && Families.isEager(effect.operand(1).name())) {
        family = Families.OBJECT;
      }
    }
    Contract duty = new Contract(List.of(Effect.of(Verb.ACQUIRES, Term.THIS, Term.word(family))));
    return new Summary(duty.plus(contract), constructor.drops(), true);
  }

  /** An object that releases only what it was given is an owner only when it is given something. */
  boolean mustBeCleanedUp(TypeInfo type) {
    Boolean known = mustBeCleanedUp.putIfAbsent(type, false);
    if (known == null) {
      Set<String> fields = releasedFieldsOf(type);
      known = !fields.isEmpty() && !cleansItselfUp(type) && fillsAny(type, fields);
      mustBeCleanedUp.put(type, known);
    }
    return known;
  }

  /** Whether a callback of the object calls its clean-up, or the collector does. */
  private boolean cleansItselfUp(TypeInfo type) {
    for (Code cleanUp : cleanUpsOf(type)) {
      if (cleanUp.name().equals("finalize")) {
        return true;
      }
      for (Call call : census.callsOf(cleanUp)) {
        Code caller = call.caller();
        TypeElement around = Symbols.classAround(Objects.requireNonNull(caller.type.element()));
        boolean inListener =
            caller.owner.getSimpleName().length() == 0
                && cleanUp.type.element() != null
                && cleanUp.type.element().equals(around);
        boolean inCallback =
            caller.type.equals(cleanUp.type)
                && !Names.endsLife(caller.name())
                && (call.isDeferred() || census.isCallback(caller));
        if (call.onThis()
            && (inListener || inCallback)
            && !summaries.of(caller).contract().has(Verb.ACQUIRES)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean fillsAny(TypeInfo type, Set<String> fields) {
    for (Code code : methodsOf(type)) {
      if (code.fields().stream()
          .anyMatch(field -> fields.contains(field.getSimpleName().toString()))) {
        if (summaries.isRunning(code) || fills(summaries.of(code).contract(), fields, type)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean fills(Contract contract, Set<String> fields, TypeInfo type) {
    for (Effect effect : contract.effects()) {
      String field = effect.operandCount() < 2 ? "" : ownFieldOf(effect.operand(1));
      if (fields.contains(field)) {
        Term.Root source = effect.operand(0).root();
        FieldFacts declared = type.field(field);
        boolean isName =
            declared != null && declared.type().has(Trait.INTEGER) && source != Term.Root.NULL;
        if (source == Term.Root.TEMPORARY || effect.verb() == Verb.ADDS || isName) {
          return true;
        }
      }
    }
    return false;
  }
}
