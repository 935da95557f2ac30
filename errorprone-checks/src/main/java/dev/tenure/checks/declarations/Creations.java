package dev.tenure.checks.declarations;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Tells an expression that makes a new object from one that gives an existing one. */
final class Creations {
  /** With no body to read, a method is judged by how its name starts. */
  private static final List<String> MAKING = List.of("create", "new", "open", "make", "build");

  private static final List<String> FINDING =
      List.of(
          "get",
          "find",
          "lookup",
          "current",
          "instance",
          "global",
          "shared",
          "common",
          "default",
          "require",
          "valueOf");

  private static final int DEEPEST_CALL = 16;

  private final Catalog catalog;
  private final Function<Element, @Nullable Tree> declarations;
  private final Map<Element, List<ExpressionTree>> locals = new HashMap<>();

  /** Takes the attributed declaration of an element, or null if there is none. */
  Creations(Catalog catalog, Function<Element, @Nullable Tree> declarations) {
    this.catalog = catalog;
    this.declarations = declarations;
  }

  void noteLocal(Element local, ExpressionTree value) {
    locals.computeIfAbsent(local, l -> new ArrayList<>()).add(value);
  }

  /** The types of the objects that an expression makes, as its value or as elements of it. */
  List<TypeInfo> madeBy(ExpressionTree expression) {
    List<TypeInfo> made = new ArrayList<>();
    collect(expression, made, new HashSet<>(), 0);
    return made;
  }

  private void collect(
      ExpressionTree expression, List<TypeInfo> made, Set<Element> seen, int depth) {
    for (ExpressionTree value : Syntax.valuesOf(expression)) {
      List<? extends ExpressionTree> parts = List.of();
      Element symbol = Symbols.of(value);
      if (value instanceof NewClassTree creation) {
        made.add(catalog.typeOf(value));
        parts = catalog.typeOf(value).has(Trait.CONTAINER) ? creation.getArguments() : parts;
      } else if (value instanceof NewArrayTree array && array.getInitializers() != null) {
        parts = array.getInitializers();
      } else if (value instanceof MethodInvocationTree call
          && symbol instanceof ExecutableElement method) {
        if (declarations.apply(method) instanceof MethodTree source && source.getBody() != null) {
          parts = seen.add(method) ? resultsOf(source) : parts;
        } else if (catalog.typeOf(call).has(Trait.CONTAINER)) {
          parts = Syntax.keptBy(call, catalog);
        } else if (isFactory(method)) {
          made.add(catalog.typeOf(call));
        }
      } else if (symbol != null && seen.add(symbol)) {
        parts = locals.getOrDefault(symbol, List.of());
      }
      for (int i = 0; i < parts.size() && depth < DEEPEST_CALL; i++) {
        collect(parts.get(i), made, seen, depth + 1);
      }
    }
  }

  private boolean isFactory(ExecutableElement method) {
    Contract contract = catalog.method(method).declared().contract();
    if (contract.has(Verb.RETURNS) || Syntax.marksResult(contract, Trait.VALUE)) {
      return false;
    }
    String name = method.getSimpleName().toString();
    return Symbols.isStatic(method)
        ? FINDING.stream().noneMatch(name::startsWith)
        : MAKING.stream().anyMatch(name::startsWith);
  }

  private List<ExpressionTree> resultsOf(MethodTree method) {
    List<ExpressionTree> results = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitReturn(ReturnTree tree, @Nullable Void unused) {
        if (tree.getExpression() != null) {
          results.add(tree.getExpression());
        }
        return null;
      }

      @Override
      public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        Element local = Symbols.of(tree);
        if (local != null && tree.getInitializer() != null && !locals.containsKey(local)) {
          noteLocal(local, tree.getInitializer());
        }
        return null;
      }

      @Override
      public @Nullable Void visitLambdaExpression(
          LambdaExpressionTree tree, @Nullable Void unused) {
        return null;
      }

      @Override
      public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        return null;
      }
    }.scan(method.getBody(), null);
    return results;
  }
}
