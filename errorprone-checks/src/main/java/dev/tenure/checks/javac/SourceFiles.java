package dev.tenure.checks.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symtab;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.NestingKind;

/** Finds all the files that a run of javac compiles. */
public final class SourceFiles {
  private SourceFiles() {}

  /** The files in the order of their names, so that no finding depends on the order of a build. */
  public static List<CompilationUnitTree> of(Compilation compilation, CompilationUnitTree known) {
    Set<CompilationUnitTree> files = new HashSet<>(Set.of(known));
    List<Symbol.ClassSymbol> classes = new ArrayList<>();
    Symtab.instance(compilation.context()).getAllClasses().forEach(classes::add);
    for (Symbol.ClassSymbol type : classes) {
      if (type.isCompleted()
          && Symbols.classFileOf(type) == null
          && type.sourcefile != null
          && type.getNestingKind() == NestingKind.TOP_LEVEL) {
        TreePath path = compilation.catalog().trees().getPath(type);
        if (path != null) {
          files.add(path.getCompilationUnit());
        }
      }
    }
    List<CompilationUnitTree> sorted = new ArrayList<>(files);
    sorted.sort(Comparator.comparing(file -> file.getSourceFile().getName()));
    return sorted;
  }
}
