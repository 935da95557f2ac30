package dev.tenure.checks.summary;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds the bodies that this run of javac compiles. */
final class Units {
  private final Compilation compilation;
  private final Catalog catalog;
  private final boolean seesAllSources;
  private final Map<ExecutableElement, Unit> byMethod = new HashMap<>();
  private final Map<CompilationUnitTree, List<Unit>> byFile = new HashMap<>();
  private final Set<Element> classes = new HashSet<>();

  Units(Compilation compilation) {
    this.compilation = compilation;
    this.catalog = compilation.catalog();
    this.seesAllSources = compilation.seesAllSources();
  }

  /** The units of a file. The list grows as sketching finds local classes. */
  List<Unit> in(CompilationUnitTree file) {
    List<Unit> units = byFile.get(file);
    if (units == null) {
      units = new ArrayList<>();
      byFile.put(file, units);
      for (Tree declaration : file.getTypeDecls()) {
        if (declaration instanceof ClassTree type) {
          add(compilation.source(file), type);
        }
      }
    }
    return units;
  }

  void add(Source source, ClassTree type) {
    if (!(Symbols.of(type) instanceof TypeElement element)
        || !Symbols.isAttributed(element)
        || !classes.add(element)) {
      return;
    }
    List<Unit> units = in(source.unit());
    units.add(new Unit(source, type, null, null));
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree nested) {
        add(source, nested);
      } else if (member instanceof MethodTree tree
          && tree.getBody() != null
          && Symbols.of(tree) instanceof ExecutableElement method) {
        Unit unit = new Unit(source, type, tree, catalog.method(method));
        units.add(unit);
        byMethod.put(method, unit);
      }
    }
  }

  /** Whether a method is being compiled, but javac's policy hides its body for now. */
  boolean hides(MethodInfo method) {
    TypeElement owner = method.owner().element();
    return !seesAllSources
        && owner != null
        && !classes.contains(owner)
        && Symbols.classFileOf(owner) == null;
  }

  /** The body of a method, if it is being compiled and javac's policy lets the checks see it. */
  @Nullable Unit of(ExecutableElement method) {
    Unit unit = byMethod.get(method);
    if (unit == null
        && seesAllSources
        && method.getEnclosingElement() instanceof TypeElement owner
        && !classes.contains(owner)
        && Symbols.classFileOf(owner) == null) {
      TreePath path = catalog.trees().getPath(owner);
      if (path != null) {
        in(path.getCompilationUnit());
      }
      unit = byMethod.get(method);
    }
    return unit;
  }
}
