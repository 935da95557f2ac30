package dev.tenure.scan.analysis;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.summary.Inference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds classes that look like pools: one method gives out an object and another takes one of the
 * same type back. Names decide, so this is a hint for the user and never a reason for a finding.
 */
final class LookAlikes {
  private static final Pattern POOL = Pattern.compile(".*(Pool|Recycler|FreeList).*");
  private static final Pattern TAKES = words("obtain|acquire|borrow|rent|lease|checkOut|alloc");
  private static final Pattern GIVES = words("free|release|recycle|give|return|reclaim|checkIn");

  /** These mean the same only in a class that is named as a pool. */
  private static final Pattern MAY_TAKE = words("get|take|pop|fetch|next|new|create|request");

  private static final Pattern MAY_GIVE = words("put|push|offer|store");

  private final Catalog catalog;
  private final Contracts contracts;
  private final Function<Tree, Place> places;
  private final List<LookAlike> found = new ArrayList<>();

  private LookAlikes(Catalog catalog, Contracts contracts, Function<Tree, Place> places) {
    this.catalog = catalog;
    this.contracts = contracts;
    this.places = places;
  }

  /** Those of a file that the checks have been run on. */
  static List<LookAlike> in(
      CompilationUnitTree file, Compilation compilation, Function<Tree, Place> places) {
    LookAlikes search =
        new LookAlikes(compilation.catalog(), Inference.of(compilation, file), places);
    search.visit(file.getTypeDecls());
    return search.found;
  }

  private static Pattern words(String first) {
    return Pattern.compile("(" + first + ")(ate)?([A-Z].*)?");
  }

  private void visit(List<? extends Tree> declarations) {
    for (Tree declaration : declarations) {
      if (declaration instanceof ClassTree tree && Symbols.of(tree) instanceof TypeElement type) {
        examine(tree, type);
        visit(tree.getMembers());
      }
    }
  }

  private void examine(ClassTree tree, TypeElement type) {
    boolean named = POOL.matcher(type.getSimpleName()).matches();
    List<ExecutableElement> methods = ElementFilter.methodsIn(Symbols.membersOf(type));
    String name = catalog.type(type).name();
    Set<String> entries = new LinkedHashSet<>();
    boolean hasInstanceLender = false;
    for (ExecutableElement giver : methods) {
      if (giver.getParameters().size() != 1
          || !(is(giver, GIVES) || (named && is(giver, MAY_GIVE)))) {
        continue;
      }
      for (ExecutableElement taker : methods) {
        if ((is(taker, TAKES) || (named && is(taker, MAY_TAKE))) && returnsFor(taker, giver)) {
          if (contracts.of(catalog.method(taker)).has(Verb.LENDS)) {
            return;
          }
          boolean isStatic = Symbols.isStatic(taker);
          hasInstanceLender |= !isStatic;
          entries.add(entry(taker, isStatic ? "lends {" + name + "}" : "lends this"));
          entries.add(entry(giver, "frees arg0"));
        }
      }
    }
    if (!entries.isEmpty()) {
      String model =
          "type " + name + (hasInstanceLender ? ": lender\n" : "\n") + String.join("", entries);
      found.add(new LookAlike(name, places.apply(tree), model));
    }
  }

  private static boolean is(ExecutableElement method, Pattern name) {
    return !Symbols.isPrivate(method) && name.matcher(method.getSimpleName()).matches();
  }

  /** Whether one method returns an object that the other accepts. */
  private boolean returnsFor(ExecutableElement taker, ExecutableElement giver) {
    TypeMirror result = taker.getReturnType();
    TypeMirror parameter = giver.getParameters().get(0).asType();
    return isObject(result)
        && isObject(parameter)
        && catalog.types().isSubtype(erased(result), erased(parameter));
  }

  private static boolean isObject(TypeMirror type) {
    return List.of(TypeKind.DECLARED, TypeKind.TYPEVAR, TypeKind.ARRAY).contains(type.getKind());
  }

  private TypeMirror erased(TypeMirror type) {
    return catalog.types().erasure(type);
  }

  private static String entry(ExecutableElement method, String effect) {
    return "  %smethod %s(%s): %s\n"
        .formatted(
            Symbols.isStatic(method) ? "static " : "",
            method.getSimpleName(),
            String.join(", ", Collections.nCopies(method.getParameters().size(), "_")),
            effect);
  }
}
