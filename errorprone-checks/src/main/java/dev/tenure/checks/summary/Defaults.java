package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What a call is taken to do when neither a model nor a body says. */
final class Defaults {
  private static final List<String> MAKERS =
      List.of(
          "new", "create", "make", "build", "open", "next", "acquire", "obtain", "take", "poll",
          "pop", "borrow", "alloc", "copy", "clone", "fork", "to", "swap", "flip", "remove",
          "fresh", "begin", "start", "push");

  /** For a body that exists but cannot be read yet: it may well tolerate whatever it is given. */
  static final Contract HIDDEN =
      new Contract(List.of(Effect.of(Verb.IGNORES, Term.of(Term.Root.ARGS, 0))));

  private Defaults() {}

  /** The contract of a method with no body to read, beside what it declares. */
  static Contract of(MethodInfo method, Contract declared) {
    Contract ofRecord = ofRecord(method);
    if (ofRecord != null) {
      return Merge.of(declared, ofRecord);
    }
    List<Effect> effects = new ArrayList<>();
    boolean hasReceiver = !method.isStatic() && !method.isConstructor();
    // A method of a struct or a buffer touches that memory, and follows no pointer in it.
    if (hasReceiver
        && !method.owner().has(Trait.VALUE)
        && !method.owner().has(Trait.LENDER)
        && !method.receiver().has(Trait.MEMORY)
        && !holdsOnlyValues(method.owner())) {
      read(Term.THIS, declared, effects);
    }
    for (int i = 0; i < method.parameters().size(); i++) {
      TypeFacts type = method.parameters().get(i);
      if (type.has(Trait.INTEGER) && method.owner().has(Trait.VALUE)) {
        effects.add(Effect.of(Verb.IGNORES, Term.argument(i)));
      } else if (!type.has(Trait.VALUE)) {
        read(Term.argument(i), declared, effects);
      }
    }
    effects.addAll(declared.effects());
    if (!declared.has(Verb.LENDS) && !declared.has(Verb.VIEWS)) {
      borrow(method, hasReceiver, effects);
    }
    if (hasReceiver && declared.isEmpty() && isGetter(method)) {
      effects.add(Effect.of(Verb.RETURNS, Term.THIS.then(Term.METHOD_SLOT)));
    } else if (hasReceiver && declared.isEmpty() && !method.owner().has(Trait.VALUE)) {
      effects.add(Effect.of(Verb.CHANGES, Term.THIS));
    }
    return new Contract(effects);
  }

  /** Whether a later compile would take a method to leave loans alone, with no entry to say so. */
  static boolean leaveAlone(MethodInfo method) {
    for (Effect effect : of(method, method.declared().contract()).effects()) {
      if (effect.verb() != Verb.CHANGES) {
        return false;
      }
    }
    return method.declared().contract().isEmpty();
  }

  /** Whether a concrete class has no field in which its methods could find a loan. */
  private static boolean holdsOnlyValues(TypeInfo type) {
    TypeElement own = type.element();
    if (own == null || own.getModifiers().contains(Modifier.ABSTRACT) || type.traits() != 0) {
      return false;
    }
    for (TypeInfo each : type.lineage()) {
      TypeElement element = each.element();
      if (element == null
          || element.getKind().isInterface()
          || each.name().equals("java.lang.Object")) {
        continue;
      }
      // The JDK's private fields are not in its stubs.
      if (each.name().startsWith("java.") || Symbols.hasOuterInstance(element)) {
        return false;
      }
      for (Element member : Symbols.membersOf(element)) {
        if (member.getKind().isField() && !Symbols.isStatic(member)) {
          FieldFacts field = each.field(member.getSimpleName().toString());
          if (field == null || !field.type().has(Trait.VALUE)) {
            return false;
          }
        }
      }
    }
    return !type.name().equals("java.lang.Object");
  }

  private static void read(Term subject, Contract declared, List<Effect> effects) {
    if (!declared.has(Verb.FREES, subject) && !declared.has(Verb.RECLAIMS, subject)) {
      effects.add(Effect.of(Verb.READS, subject));
    }
  }

  /** Memory that a method returns comes from the lenders that it was given. */
  private static void borrow(MethodInfo method, boolean hasReceiver, List<Effect> effects) {
    TypeFacts result = method.result();
    if (!result.isMemoryOrView()) {
      return;
    }
    for (int i = 0; i < method.parameters().size(); i++) {
      TypeFacts type = method.parameters().get(i);
      if (type.has(Trait.LENDER)) {
        effects.add(Effect.of(Verb.LENDS, Term.argument(i), Term.RESULT));
      } else if (result.has(Trait.VIEW) && !type.has(Trait.VALUE)) {
        effects.add(Effect.of(Verb.VIEWS, Term.argument(i), Term.RESULT));
      }
    }
    if (hasReceiver && result.has(Trait.VIEW)) {
      effects.add(Effect.of(Verb.VIEWS, Term.THIS, Term.RESULT));
    }
  }

  /** Whether two calls in a row can be taken to give the same lender, collection or flag. */
  private static boolean isGetter(MethodInfo method) {
    String name = method.name();
    TypeFacts result = method.result();
    if (!method.parameters().isEmpty()) {
      return false;
    }
    if (result.has(Trait.BOOLEAN)) {
      return !method.hasSource() && (name.startsWith("is") || name.startsWith("has"));
    }
    if (!result.has(Trait.LENDER)
        && !result.has(Trait.SUBSYSTEM)
        && !(result.has(Trait.CONTAINER) && name.startsWith("get"))) {
      return false;
    }
    for (String maker : MAKERS) {
      if (name.startsWith(maker)
          && (name.length() == maker.length()
              || maker.length() > 3
              || Character.isUpperCase(name.charAt(maker.length())))) {
        return false;
      }
    }
    return true;
  }

  /** A record's accessors and canonical constructor are known without a body. */
  private static @Nullable Contract ofRecord(MethodInfo method) {
    TypeElement owner = method.owner().element();
    if (owner == null || owner.getKind() != ElementKind.RECORD || method.isStatic()) {
      return null;
    }
    List<Effect> stores = new ArrayList<>();
    List<? extends RecordComponentElement> components = owner.getRecordComponents();
    for (RecordComponentElement component : components) {
      Term field = Term.THIS.then(component.getSimpleName().toString());
      if (method.parameters().isEmpty() && field.lastStep().equals(method.name())) {
        return new Contract(List.of(Effect.of(Verb.RETURNS, field)));
      }
      stores.add(Effect.of(Verb.STORES, Term.argument(stores.size()), field));
    }
    boolean canonical = method.isConstructor() && method.parameters().size() == components.size();
    return canonical ? new Contract(stores) : null;
  }
}
