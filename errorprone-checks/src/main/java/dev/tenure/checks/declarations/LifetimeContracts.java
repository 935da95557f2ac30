package dev.tenure.checks.declarations;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.declarations.Contradictions.Contradiction;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Finds lifetime annotations that are wrong, and on request those that are missing. */
public final class LifetimeContracts {
  private final Compilation compilation;
  private final Catalog catalog;

  public LifetimeContracts(Compilation compilation) {
    this.compilation = compilation;
    this.catalog = compilation.catalog();
  }

  /** At most one fault for each field and each method. */
  public List<Fault> in(CompilationUnitTree unit) {
    List<Fault> faults = new ArrayList<>();
    if (catalog.hasLifetimeAnnotations() || compilation.settings().requireContracts()) {
      new TreePathScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
          if (Symbols.of(tree) instanceof VariableElement field && field.getKind().isField()) {
            String wrong = Misplacements.of(field, catalog);
            if (wrong != null) {
              faults.add(new Fault(getCurrentPath(), wrong));
            }
          }
          return super.visitVariable(tree, null);
        }

        @Override
        public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
          // The constructors that javac writes repeat annotations that stand elsewhere.
          if (Symbols.of(tree) instanceof ExecutableElement method
              && compilation.source(unit).end(tree) >= 0) {
            Fault fault = faultOf(getCurrentPath(), tree, catalog.method(method));
            if (fault != null) {
              faults.add(fault);
            }
          }
          return super.visitMethod(tree, null);
        }
      }.scan(unit, null);
    }
    return faults;
  }

  private @Nullable Fault faultOf(TreePath path, MethodTree tree, MethodInfo method) {
    Set<Promise> written = Promise.writtenOn(method.element());
    for (Promise promise : written) {
      String wrong = Misplacements.of(promise, method);
      if (wrong != null) {
        return new Fault(placeOf(promise, path), wrong);
      }
    }
    Contradictions contradictions = new Contradictions(catalog, tree, method, written);
    boolean required =
        compilation.settings().requireContracts() && isPublished(method.element(), path);
    if (!contradictions.isAnnotated() && !required) {
      return null;
    }
    Contract inferred =
        Inference.of(compilation, path.getCompilationUnit()).inferred(method.element());
    Contradiction found = contradictions.amongAnnotations();
    if (found == null && inferred != null) {
      found = contradictions.inBody(inferred);
    }
    if (found != null) {
      return new Fault(
          written.contains(found.promise()) ? placeOf(found.promise(), path) : path,
          found.message());
    }
    return required && inferred != null && !method.declared().complete()
        ? undeclared(path, method, inferred)
        : null;
  }

  private static boolean isPublished(ExecutableElement method, TreePath path) {
    for (TypeElement type = Symbols.classAround(method);
        type != null;
        type = Symbols.classAround(type)) {
      boolean named =
          type.getNestingKind() == NestingKind.TOP_LEVEL
              || type.getNestingKind() == NestingKind.MEMBER;
      if (!named || type.getModifiers().contains(Modifier.PRIVATE)) {
        return false;
      }
    }
    return method.getModifiers().contains(Modifier.PUBLIC) && !Annotations.isInGeneratedCode(path);
  }

  private static TreePath placeOf(Promise promise, TreePath method) {
    return promise.target() == Promise.METHOD
        ? method
        : new TreePath(
            method, ((MethodTree) method.getLeaf()).getParameters().get(promise.target()));
  }

  private @Nullable Fault undeclared(TreePath path, MethodInfo method, Contract inferred) {
    Set<Promise> missing = Promises.of(inferred, method, true);
    missing.removeAll(Promises.of(method.declared().contract(), method, false));
    missing.removeIf(promise -> Misplacements.of(promise, method) != null);
    if (missing.isEmpty()) {
      return null;
    }
    Source source = compilation.source(path.getCompilationUnit());
    List<String> deeds = new ArrayList<>();
    List<String> annotations = new ArrayList<>();
    for (Promise promise : missing) {
      deeds.add(promise.deedIn(method.element()));
      annotations.add(promise.spelledIn(method.element()));
    }
    String name = method.isConstructor() ? Syntax.nameOf(method.owner()) : method.name();
    String message =
        "'"
            + name
            + "' "
            + String.join(" and ", deeds)
            + ", but does not declare it\n  Add "
            + String.join(" and ", annotations)
            + ".";
    return new Fault(
        path, message, catalog.hasLifetimeAnnotations() ? fix(path, missing, source) : null);
  }

  private static @Nullable Fix fix(TreePath path, Set<Promise> missing, Source source) {
    MethodTree tree = (MethodTree) path.getLeaf();
    List<Fix.Edit> edits = new ArrayList<>();
    List<String> imports = new ArrayList<>();
    for (int target = Promise.METHOD; target < tree.getParameters().size(); target++) {
      Tree place = target == Promise.METHOD ? tree : tree.getParameters().get(target);
      StringBuilder added = new StringBuilder();
      for (Promise promise : missing) {
        if (promise.target() == target) {
          added.append('@').append(promise.annotation()).append(' ');
          imports.add(Annotations.LIFETIME + promise.annotation());
        }
      }
      if (added.length() > 0) {
        // A compact constructor's parameters are the record's components.
        if (source.start(place) < source.start(tree) || source.end(place) < 0) {
          return null;
        }
        edits.add(new Fix.Edit(source.start(place), source.start(place), added.toString()));
      }
    }
    return new Fix(edits, imports);
  }
}
