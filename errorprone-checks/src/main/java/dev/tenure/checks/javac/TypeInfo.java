package dev.tenure.checks.javac;

import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** An erased type, with what models and annotations say of it and its supertypes. */
public final class TypeInfo implements TypeFacts {
  private final Catalog catalog;
  private final @Nullable TypeElement element;
  private final String name;
  private final boolean isFromSource;
  private int traits;
  private @Nullable List<TypeInfo> lineage;
  private List<TypeEntry> entries = List.of();
  private List<TypeEntry> ownEntries = List.of();
  private @Nullable Map<String, List<Element>> members;
  private @Nullable Boolean functional;

  /** What {@link Carriers} has found of this type. */
  @Nullable Boolean carries;

  TypeInfo(Catalog catalog, @Nullable TypeElement element, String name, int traits) {
    this.catalog = catalog;
    this.element = element;
    this.name = name;
    this.traits = traits;
    this.isFromSource = element != null && Symbols.classFileOf(element) == null;
  }

  /** Whether it is a class that this run of javac compiles. */
  public boolean isFromSource() {
    return isFromSource;
  }

  /** The class, or null for a primitive or an array. */
  public @Nullable TypeElement element() {
    return element;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int traits() {
    if (lineage == null) {
      resolve();
    }
    return traits;
  }

  @Override
  public boolean has(Trait trait) {
    return ((lineage != null ? traits : traits()) & trait.bit()) != 0;
  }

  @Override
  public boolean excludes(TypeFacts facts) {
    if (!(facts instanceof TypeInfo other) || isSubtypeOf(other) || other.isSubtypeOf(this)) {
      return false;
    }
    return (isClass() && other.isClass()) || hasNoSubtypeOf(other) || other.hasNoSubtypeOf(this);
  }

  private boolean isClass() {
    return element != null && element.getKind().isClass();
  }

  /** Whether this type is final or sealed, so that no subtype can add the other type. */
  private boolean hasNoSubtypeOf(TypeInfo other) {
    if (element == null || other.element == null) {
      return false;
    }
    for (TypeMirror permitted : element.getPermittedSubclasses()) {
      if (!catalog.type(permitted).excludes(other)) {
        return false;
      }
    }
    return element.getModifiers().contains(Modifier.FINAL)
        || !element.getPermittedSubclasses().isEmpty();
  }

  public boolean isText() {
    return name.equals("java.lang.String");
  }

  /** Whether a lambda may have this type. */
  public boolean isFunctionalInterface() {
    if (functional == null) {
      // javac says no by building a diagnostic and throwing it.
      functional =
          element != null
              && element.getKind() == ElementKind.INTERFACE
              && !Symbols.hasSeveralAbstractMethods(element)
              && catalog.elements().isFunctionalInterface(element);
    }
    return functional;
  }

  /** This type and its supertypes, each before its own supertypes. */
  public List<TypeInfo> lineage() {
    return lineage != null ? lineage : resolve();
  }

  /** The model entries of this type and its supertypes, the most specific first. */
  public List<TypeEntry> entries() {
    if (lineage == null) {
      resolve();
    }
    return entries;
  }

  /** The model entries that name this very type. */
  public List<TypeEntry> ownEntries() {
    if (lineage == null) {
      resolve();
    }
    return ownEntries;
  }

  /** The entries for its constructors: its own, and those of a supertype that say {@code +new}. */
  public List<TypeEntry> constructorEntries() {
    List<TypeEntry> all = new ArrayList<>(ownEntries());
    for (TypeEntry entry : entries.subList(ownEntries.size(), entries.size())) {
      TypeEntry inherited = entry.inheritedConstructors();
      if (inherited != null) {
        all.add(inherited);
      }
    }
    return all;
  }

  private List<TypeInfo> resolve() {
    List<TypeInfo> all = new ArrayList<>();
    all.add(this);
    lineage = all;
    if (element == null) {
      return all;
    }
    for (TypeElement direct : Symbols.supertypesOf(element)) {
      TypeInfo parent = catalog.type(direct);
      traits |= parent.traits();
      all.removeAll(parent.lineage());
      all.addAll(parent.lineage());
    }
    TypeInfo object = catalog.anyType();
    if (!all.contains(object)) {
      all.add(object);
    }
    ownEntries = catalog.models().entriesFor(name);
    for (TypeEntry entry : ownEntries) {
      traits |= entry.traits();
    }
    traits |= annotatedTraits(element);
    traits |= has(Trait.RECURRING) ? Trait.LENDER.bit() : 0;
    entries = new ArrayList<>();
    for (TypeInfo type : all) {
      entries.addAll(type.ownEntries());
    }
    return all;
  }

  private static int annotatedTraits(TypeElement type) {
    int traits = Annotations.has(type, "View") ? Trait.VIEW.bit() : 0;
    AnnotationMirror lender = Annotations.lifetime(type, "Lender");
    if (lender != null) {
      boolean recurring = Annotations.valueOf(lender).endsWith("RECURRING");
      traits |= (recurring ? Trait.RECURRING : Trait.LENDER).bit();
    }
    return traits;
  }

  @Override
  public boolean isSubtypeOf(TypeFacts other) {
    return other instanceof TypeInfo type && lineage().contains(type);
  }

  public boolean isSubtypeOf(String otherName) {
    for (TypeInfo type : lineage()) {
      if (type.name.equals(otherName)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public @Nullable FieldFacts field(String fieldName) {
    for (TypeInfo type : lineage()) {
      for (Element member : type.declared(fieldName)) {
        if (member.getKind().isField()) {
          return catalog.field((VariableElement) member);
        }
      }
    }
    return null;
  }

  @Override
  public boolean makesItsOwn(String fieldName) {
    for (TypeInfo type : lineage()) {
      for (Element member : type.declared(fieldName)) {
        if (member.getKind().isField()) {
          return type.isFromSource
              && member.getModifiers().contains(Modifier.FINAL)
              && catalog.trees().getTree(member) instanceof VariableTree variable
              && (variable.getInitializer() instanceof NewClassTree
                  || variable.getInitializer() instanceof NewArrayTree);
        }
      }
    }
    return false;
  }

  /** The method that a pool runs on a freed object of this type, if any. */
  public @Nullable MethodInfo reset() {
    return has(Trait.RESETTABLE) ? catalog.methodNamed(this, "reset") : null;
  }

  /** The members of this name that this very type declares. */
  public List<Element> declared(String memberName) {
    if (members == null) {
      members = new HashMap<>();
      for (Element member : element == null ? List.<Element>of() : Symbols.membersOf(element)) {
        members
            .computeIfAbsent(member.getSimpleName().toString(), n -> new ArrayList<>(2))
            .add(member);
      }
    }
    return members.getOrDefault(memberName, List.of());
  }

  @Override
  public String toString() {
    return name;
  }
}
