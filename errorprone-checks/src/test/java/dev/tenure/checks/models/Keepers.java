package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.PublishedSources.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Picks from the inferred contracts what a user of the jars needs: the fields in which a method
 * keeps an argument that may be a loan, and the methods that return or overwrite those fields.
 */
final class Keepers {
  private static final Term UNKNOWN = Term.of(Term.Root.TEMPORARY, 1);

  private final List<Method> methods;
  private final Set<String> fields = new HashSet<>();

  Keepers(List<Method> methods) {
    this.methods = methods;
    for (Method method : methods) {
      for (Effect effect : method.inferred().effects()) {
        if (keepsALoan(method.compiled(), effect)) {
          fields.add(fieldOf(method.compiled(), effect.operand(1)));
        }
      }
    }
  }

  /** Whether an effect surely puts an argument that may be a loan in a field of the receiver. */
  static boolean keepsALoan(MethodInfo method, Effect effect) {
    return effect.verb() == Verb.STORES
        && effect.isCertain()
        && isArgument(effect.operand(0))
        && isOwnField(effect.operand(1))
        && mayBeLent((TypeInfo) method.parameters().get(effect.operand(0).number()));
  }

  static boolean isArgument(Term term) {
    return term.root() == Term.Root.ARGUMENT && term.depth() == 0;
  }

  private static boolean isOwnField(Term term) {
    return term.root() == Term.Root.THIS
        && term.depth() == 1
        && Character.isJavaIdentifierStart(term.lastStep().charAt(0));
  }

  private static boolean mayBeLent(TypeInfo type) {
    return type.has(Trait.LOANABLE)
        || type.has(Trait.MEMORY)
        || type.name().equals("java.lang.Object")
        || type.name().equals("com.badlogic.gdx.graphics.Color")
        || (type.name().startsWith("com.badlogic.gdx.math.")
            && type.element() != null
            && !type.name().endsWith("Interpolation"))
        || type.isSubtypeOf("com.badlogic.gdx.utils.Pool.Poolable");
  }

  private static String fieldOf(MethodInfo method, Term place) {
    for (TypeInfo type : method.owner().lineage()) {
      if (type.declared(place.lastStep()).stream().anyMatch(each -> each.getKind().isField())) {
        return type.name() + "." + place.lastStep();
      }
    }
    return "";
  }

  /** The model of the classes whose names start so, without what a written model covers. */
  String model(String prefix) {
    Map<TypeInfo, ModelWriter> classes = new LinkedHashMap<>();
    for (Method method : methods) {
      MethodInfo compiled = method.compiled();
      Contract kept = filtered(method);
      if (compiled.owner().name().startsWith(prefix) && !kept.isEmpty() && !isWritten(compiled)) {
        classes
            .computeIfAbsent(compiled.owner(), type -> new ModelWriter(type.name()))
            .add(compiled.member(), kept);
      }
    }
    StringBuilder text = new StringBuilder();
    for (ModelWriter each : classes.values()) {
      text.append(each.text().substring(each.text().indexOf('\n')));
    }
    return text.toString();
  }

  static boolean isWritten(MethodInfo method) {
    TypeInfo owner = method.owner();
    List<TypeEntry> entries = method.isConstructor() ? owner.constructorEntries() : owner.entries();
    return Models.first(entries, method.member()) != null;
  }

  private Contract filtered(Method method) {
    // Whatever else it stores is forgotten, so that it cannot be blamed.
    Map<String, Effect> forgotten = new TreeMap<>();
    Map<String, Effect> kept = new TreeMap<>();
    Term result = null;
    for (Effect effect : method.inferred().effects()) {
      if (effect.verb() == Verb.STORES && isKept(method, effect.operand(1))) {
        Term place = effect.operand(1);
        if (keepsALoan(method.compiled(), effect)) {
          Effect unquoted = new Effect(Verb.STORES, effect.operands(), effect.when(), false, "");
          kept.put(effect.operands().toString(), unquoted);
        } else if (!method.compiled().isConstructor()) {
          forgotten.put(place.toString(), Effect.of(Verb.STORES, UNKNOWN, place));
        }
      } else if (effect.verb() == Verb.RETURNS && effect.isUnconditional()) {
        result = effect.operand(0);
      }
    }
    List<Effect> effects = new ArrayList<>(forgotten.values());
    effects.addAll(kept.values());
    if (result != null
        && (isKept(method, result) || (result.equals(Term.THIS) && !effects.isEmpty()))) {
      effects.add(Effect.of(Verb.RETURNS, result));
    }
    return new Contract(effects);
  }

  private boolean isKept(Method method, Term place) {
    return isOwnField(place) && fields.contains(fieldOf(method.compiled(), place));
  }
}
