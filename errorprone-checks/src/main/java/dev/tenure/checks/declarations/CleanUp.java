package dev.tenure.checks.declarations;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.declarations.Ownership.Owned;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.ModelWriter;
import dev.tenure.checks.ownership.Owners;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Says why a type needs clean-up, as seen from one source file. */
public final class CleanUp {
  private record Step(TypeInfo type, String path) {}

  private final Compilation compilation;
  private final Catalog catalog;
  private final CompilationUnitTree unit;
  private final Map<TypeInfo, List<Owned>> owned = new HashMap<>();

  public CleanUp(Compilation compilation, CompilationUnitTree unit) {
    this.compilation = compilation;
    this.catalog = compilation.catalog();
    this.unit = unit;
  }

  /** The rest of a sentence about the type, or null if it is trivial. */
  @Nullable String reasonFor(TypeInfo start) {
    Set<TypeInfo> seen = new HashSet<>();
    Queue<Step> open = new ArrayDeque<>();
    open.add(new Step(start, ""));
    while (!open.isEmpty()) {
      Step step = open.remove();
      if (step.type.has(Trait.VALUE) || !seen.add(step.type)) {
        continue;
      }
      String reason = ownReason(step.type);
      if (reason != null) {
        return step.path.isEmpty()
            ? "it " + reason
            : "it owns "
                + Syntax.nameOf(start)
                + step.path
                + ", and "
                + Syntax.nameOf(step.type)
                + " "
                + reason;
      }
      for (TypeInfo declaring : step.type.lineage()) {
        for (Owned part : owned.computeIfAbsent(declaring, this::ownedBy)) {
          open.add(new Step(part.type(), step.path + "." + part.field()));
        }
      }
    }
    return Owners.of(compilation, unit).isResource(start)
        ? "it acquires something that its clean-up method releases"
        : null;
  }

  private @Nullable String ownReason(TypeInfo type) {
    List<TypeInfo> lineage = type.lineage();
    if (type.has(Trait.NEEDS_CLEANUP)) {
      for (int i = lineage.size() - 1; i > 0; i--) {
        if (lineage.get(i).has(Trait.NEEDS_CLEANUP)) {
          return "is " + Syntax.nameOf(lineage.get(i));
        }
      }
      return "must be closed";
    } else if (type.has(Trait.SUBSYSTEM)) {
      return "is a subsystem";
    }
    for (TypeInfo declaring : lineage) {
      for (Element member : declaring.declared("finalize")) {
        if (member instanceof ExecutableElement method
            && method.getParameters().isEmpty()
            && !declaring.equals(catalog.anyType())) {
          return "has a finalizer";
        }
      }
    }
    return null;
  }

  private List<Owned> ownedBy(TypeInfo type) {
    TypeElement element = type.element();
    Tree declaration = element == null ? null : declarationOf(element);
    List<Owned> parts = new ArrayList<>();
    if (declaration != null) {
      parts.addAll(
          Ownership.of(type, declaration, catalog, new Creations(catalog, this::declarationOf)));
    }
    for (VariableElement field :
        element == null
            ? List.<VariableElement>of()
            : ElementFilter.fieldsIn(Symbols.membersOf(element))) {
      Contract contract =
          catalog.field(field).contract().plus(Inference.of(compilation, unit).recorded(field));
      for (Effect effect : contract.effects()) {
        TypeInfo part =
            effect.verb() == Verb.OWNS ? catalog.typeNamed(effect.operand(0).name()) : null;
        if (part != null) {
          parts.add(new Owned(field.getSimpleName().toString(), part));
        }
      }
    }
    return parts;
  }

  /** Writes down what a class owns that needs clean-up, since its class file will not show it. */
  public void record(TypeInfo type, ModelWriter model) {
    Map<String, List<Effect>> fields = new LinkedHashMap<>();
    for (Owned part : catalog.hasLifetimeAnnotations() ? ownedBy(type) : List.<Owned>of()) {
      if (reasonFor(part.type()) != null) {
        fields
            .computeIfAbsent(part.field(), name -> new ArrayList<>())
            .add(Effect.of(Verb.OWNS, Term.statics(part.type().name())));
      }
    }
    fields.forEach((name, effects) -> model.addField(name, new Contract(effects)));
  }

  private @Nullable Tree declarationOf(Element element) {
    TypeElement type = element instanceof TypeElement self ? self : Symbols.classAround(element);
    if (type == null || Symbols.classFileOf(type) != null) {
      return null;
    }
    TreePath path = catalog.trees().getPath(element);
    boolean attributed =
        path != null && (compilation.seesAllSources() || path.getCompilationUnit().equals(unit));
    return path != null && attributed ? path.getLeaf() : null;
  }
}
