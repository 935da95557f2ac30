package dev.tenure.checks.declarations;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Generics;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * The type parameters whose arguments must be trivial: by annotation, by model, or because a field,
 * a supertype or a result passes them on to such a parameter.
 */
final class TrivialParameters {
  private final Catalog catalog;
  private final Map<Parameterizable, BitSet> known = new HashMap<>();

  TrivialParameters(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Their indices in a class or a method. */
  BitSet of(Parameterizable owner) {
    BitSet trivial = known.get(owner);
    if (trivial == null) {
      trivial = new BitSet();
      // Entered first, since a class may mention itself.
      known.put(owner, trivial);
      int count = owner.getTypeParameters().size();
      List<Integer> modelled = modelled(owner);
      for (int i = 0; i < count; i++) {
        trivial.set(i, modelled.contains(i) || Generics.isAnnotated(owner, i, "Trivial"));
      }
      for (TypeMirror mentioned : count == 0 ? List.<TypeMirror>of() : mentionedBy(owner)) {
        addPassedOn(owner, mentioned, trivial);
      }
    }
    return trivial;
  }

  private List<Integer> modelled(Parameterizable owner) {
    List<Integer> indices = new ArrayList<>();
    if (owner instanceof ExecutableElement method) {
      for (Effect effect : catalog.method(method).declared().contract().effects()) {
        if (effect.verb() == Verb.TRIVIAL) {
          indices.add(effect.operand(0).number());
        }
      }
    } else {
      for (TypeEntry entry : catalog.type((TypeElement) owner).ownEntries()) {
        indices.addAll(entry.trivial());
      }
    }
    return indices;
  }

  private List<TypeMirror> mentionedBy(Parameterizable owner) {
    if (owner instanceof ExecutableElement method) {
      return List.of(method.getReturnType());
    }
    TypeElement type = (TypeElement) owner;
    List<TypeMirror> mentioned = new ArrayList<>();
    if (!catalog.type(type).name().startsWith("java.")) {
      mentioned.addAll(catalog.types().directSupertypes(type.asType()));
      for (Element member : Symbols.membersOf(type)) {
        if (member.getKind().isField()) {
          mentioned.add(member.asType());
        }
      }
    }
    return mentioned;
  }

  private void addPassedOn(Parameterizable owner, TypeMirror type, BitSet trivial) {
    if (type instanceof ArrayType array) {
      addPassedOn(owner, array.getComponentType(), trivial);
    }
    List<? extends TypeMirror> arguments = Generics.argumentsOf(type);
    for (int at = 0; at < arguments.size(); at++) {
      addPassedOn(owner, arguments.get(at), trivial);
      for (int i = 0; i < owner.getTypeParameters().size(); i++) {
        if (Generics.isParameter(arguments.get(at), owner, i)
            && of((TypeElement) ((DeclaredType) type).asElement()).get(at)) {
          trivial.set(i);
        }
      }
    }
  }
}
