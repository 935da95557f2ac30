package dev.tenure.checks.declarations;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Generics;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Searches what a value of some type holds, through elements and fields, for a subsystem. */
final class Holdings {
  /** Ends the search in types such as {@code Node<T> { Node<List<T>> next; }}. */
  private static final int DEEPEST_NESTING = 5;

  /**
   * A subsystem that was found.
   *
   * @param path the fields that lead to it, each after a dot
   */
  record Held(TypeInfo subsystem, String path) {}

  private record Step(TypeMirror type, String path) {}

  private final Catalog catalog;
  private final Set<Object> clean = new HashSet<>();

  Holdings(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The nearest subsystem that a value of this type is or holds. */
  @Nullable Held in(@Nullable TypeMirror type) {
    return type == null || type.getKind().isPrimitive() ? null : search(type, false);
  }

  /** As {@link #in}, for the constants of an enum: its fields count here and nowhere else. */
  @Nullable Held inConstantOf(TypeMirror type) {
    return search(type, true);
  }

  /** The subsystem that a supplier of this type gives, if any. */
  @Nullable Held suppliedBy(TypeMirror type) {
    Queue<Step> results = new ArrayDeque<>();
    if (type.getKind() == TypeKind.DECLARED && !catalog.type(type).has(Trait.VALUE)) {
      addResults((DeclaredType) type, "", results);
    }
    return results.isEmpty() ? null : in(results.remove().type);
  }

  private @Nullable Held search(TypeMirror start, boolean constant) {
    Set<Object> seen = new HashSet<>();
    Queue<Step> open = new ArrayDeque<>();
    open.add(new Step(start, ""));
    for (boolean first = true; !open.isEmpty(); first = false) {
      Step step = open.remove();
      if (step.type.getKind() != TypeKind.DECLARED) {
        addParts(step, open);
        continue;
      }
      DeclaredType type = (DeclaredType) step.type;
      TypeInfo info = catalog.type(type);
      if (info.has(Trait.SUBSYSTEM)) {
        return new Held(info, step.path);
      }
      if (first && constant) {
        addFields(type, step.path, open);
      } else if (!info.has(Trait.VALUE) && nestingOf(type) <= DEEPEST_NESTING) {
        Object key = Generics.argumentsOf(type).isEmpty() ? info : type.toString();
        if (!clean.contains(key) && seen.add(key)) {
          addContents(type, step.path, open);
        }
      }
    }
    // The name of a generic type may stand for other type variables elsewhere.
    seen.removeIf(String.class::isInstance);
    clean.addAll(seen);
    return null;
  }

  private static void addParts(Step step, Queue<Step> open) {
    switch (step.type.getKind()) {
      case ARRAY -> open.add(new Step(((ArrayType) step.type).getComponentType(), step.path));
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) step.type).getExtendsBound();
        if (bound != null) {
          open.add(new Step(bound, step.path));
        }
      }
      case TYPEVAR -> open.add(new Step(((TypeVariable) step.type).getUpperBound(), step.path));
      case INTERSECTION -> {
        for (TypeMirror bound : ((IntersectionType) step.type).getBounds()) {
          open.add(new Step(bound, step.path));
        }
      }
      default -> {}
    }
  }

  private void addContents(DeclaredType type, String path, Queue<Step> open) {
    TypeInfo info = catalog.type(type);
    TypeElement element = (TypeElement) type.asElement();
    if (info.has(Trait.CONTAINER)) {
      for (TypeMirror argument : Generics.argumentsOf(type)) {
        open.add(new Step(argument, path));
      }
    } else if ((isPlatform(info) || element.getKind().isInterface())
        && !catalog.elements().isFunctionalInterface(element)) {
      // No fields to look at: a generic holder shows what it holds by giving it back.
      addResults(type, path, open);
    }
    if (!isPlatform(info)) {
      addFields(type, path, open);
    }
  }

  private void addFields(DeclaredType type, String path, Queue<Step> open) {
    for (Element member : Symbols.membersOf((TypeElement) type.asElement())) {
      if (member.getKind() == ElementKind.FIELD
          && !Symbols.isStatic(member)
          && !member.asType().getKind().isPrimitive()) {
        open.add(
            new Step(
                catalog.types().asMemberOf(type, member), path + "." + member.getSimpleName()));
      }
    }
    for (TypeMirror parent : catalog.types().directSupertypes(type)) {
      open.add(new Step(parent, path));
    }
  }

  /** Adds the type arguments that a method with no parameters returns. */
  private void addResults(DeclaredType type, String path, Queue<Step> open) {
    List<? extends TypeMirror> arguments = Generics.argumentsOf(type);
    if (arguments.isEmpty()) {
      return;
    }
    for (TypeInfo owner : catalog.type(type).lineage()) {
      for (Element member : Symbols.membersOf(Objects.requireNonNull(owner.element()))) {
        if (member instanceof ExecutableElement method
            && method.getParameters().isEmpty()
            && method.getTypeParameters().isEmpty()
            && method.getReturnType().getKind() == TypeKind.TYPEVAR) {
          TypeMirror seen = catalog.types().asMemberOf(type, method);
          open.add(new Step(((ExecutableType) seen).getReturnType(), path));
        }
      }
    }
  }

  /** The JDK's own fields cannot name an engine's types, so there is no need to load them. */
  private static boolean isPlatform(TypeInfo type) {
    return type.name().startsWith("java.");
  }

  private static int nestingOf(@Nullable TypeMirror type) {
    if (type instanceof ArrayType array) {
      return 1 + nestingOf(array.getComponentType());
    } else if (type instanceof WildcardType wildcard) {
      return Math.max(nestingOf(wildcard.getExtendsBound()), nestingOf(wildcard.getSuperBound()));
    }
    int deepest = 0;
    for (TypeMirror argument : type == null ? List.<TypeMirror>of() : Generics.argumentsOf(type)) {
      deepest = Math.max(deepest, 1 + nestingOf(argument));
    }
    return deepest;
  }
}
