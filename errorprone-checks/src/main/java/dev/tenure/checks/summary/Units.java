package dev.tenure.checks.summary;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.MethodTable;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  private final MethodTable<Unit> byMethod = new MethodTable<>();
  private final Map<CompilationUnitTree, List<Unit>> byFile = new HashMap<>();
  private final Map<TypeElement, List<Unit>> subclasses = new HashMap<>();
  private final Set<Element> classes = new HashSet<>();
  private @Nullable CompilationUnitTree current;

  Units(Compilation compilation) {
    this.compilation = compilation;
    this.catalog = compilation.catalog();
    this.seesAllSources = compilation.seesAllSources();
  }

  /** Notes the file that the checks are looking at. */
  void enter(CompilationUnitTree file) {
    current = file;
    in(file);
  }

  /** Whether javac has not yet rewritten a unit's trees, as it may those of an earlier file. */
  boolean isIntact(Unit unit) {
    return seesAllSources || unit.source.unit().equals(current);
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
    units.add(new Unit(source, type, element, null, null));
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree nested) {
        add(source, nested);
      } else if (member instanceof MethodTree tree
          && tree.getBody() != null
          && Symbols.of(tree) instanceof ExecutableElement method) {
        MethodInfo info = catalog.method(method);
        Unit unit = new Unit(source, type, element, tree, info);
        units.add(unit);
        byMethod.put(info, unit);
      }
    }
  }

  /** The units of the subclasses of a unit's class that its file declares as members. */
  List<Unit> ofSubclasses(Unit unit) {
    List<Unit> found = subclasses.get(unit.type);
    if (found == null) {
      found = new ArrayList<>(0);
      TypeInfo type = catalog.type(unit.type);
      for (Unit other : in(unit.source.unit())) {
        if (!other.isLocal
            && !other.type.equals(unit.type)
            && catalog.type(other.type).isSubtypeOf(type)) {
          found.add(other);
        }
      }
      subclasses.put(unit.type, found);
    }
    return found;
  }

  /** Whether a method is being compiled, but javac's policy hides its body for now. */
  boolean hides(MethodInfo method) {
    return !seesAllSources && isUnread(method.owner());
  }

  /** The body of a method, if it is being compiled and javac's policy lets the checks see it. */
  @Nullable Unit of(MethodInfo method) {
    Unit unit = byMethod.get(method.plain());
    if (unit == null && seesAllSources && isUnread(method.owner())) {
      // The path to a nested class is found by a search of the whole file.
      TypeElement outermost = Objects.requireNonNull(method.owner().element());
      for (TypeElement outer = outermost; outer != null; outer = Symbols.classAround(outer)) {
        outermost = outer;
      }
      TreePath path = catalog.trees().getPath(outermost);
      if (path != null) {
        in(path.getCompilationUnit());
      }
      unit = byMethod.get(method.plain());
    }
    return unit;
  }

  private boolean isUnread(TypeInfo type) {
    return type.isFromSource() && !classes.contains(type.element());
  }
}
