package dev.tenure.scan.analysis;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.javac.Symbols;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.PackageElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds what javac could not resolve. */
final class Unknowns {
  private Unknowns() {}

  /** Whether some part of a tree has a type that is not known. */
  static boolean areIn(Tree tree) {
    var scanner =
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          boolean found;

          @Override
          public @Nullable Void scan(@Nullable Tree part, @Nullable Void unused) {
            if (part == null || found) {
              return null;
            }
            TypeMirror type = Symbols.typeOf(part);
            found = type != null && type.getKind() == TypeKind.ERROR;
            return super.scan(part, null);
          }
        };
    scanner.scan(tree, null);
    return scanner.found;
  }

  /** The packages that a file imports from, and that hold no class. */
  static Set<String> packagesMissedBy(CompilationUnitTree file) {
    Set<String> missing = new HashSet<>();
    for (ImportTree line : file.getImports()) {
      Tree name = line.getQualifiedIdentifier();
      while (name instanceof MemberSelectTree select && !isPackageName(select)) {
        name = select.getExpression();
      }
      if (Symbols.of(name) instanceof PackageElement folder
          && folder.getEnclosedElements().isEmpty()) {
        missing.add(name.toString());
      }
    }
    return missing;
  }

  /** To javac, a class in a missing package is a package too. */
  private static boolean isPackageName(MemberSelectTree name) {
    String text = name.toString();
    return !text.endsWith("*") && text.chars().noneMatch(Character::isUpperCase);
  }
}
