package dev.tenure.checks.suite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.javac.Symbols;
import java.util.List;
import javax.lang.model.element.Element;

/** Reads {@code @SuppressWarnings}. */
public final class Suppressions {
  private Suppressions() {}

  /** Whether a declaration around a finding names its check, or "all". */
  public static boolean hide(Finding finding) {
    for (Tree tree : finding.at()) {
      List<String> names = namesOn(tree);
      if (names.contains("all") || names.contains(finding.check().id())) {
        return true;
      }
    }
    return false;
  }

  private static List<String> namesOn(Tree tree) {
    boolean declaration =
        tree instanceof VariableTree || tree instanceof MethodTree || tree instanceof ClassTree;
    Element element = declaration ? Symbols.of(tree) : null;
    SuppressWarnings suppressed =
        element == null ? null : element.getAnnotation(SuppressWarnings.class);
    return suppressed == null ? List.of() : List.of(suppressed.value());
  }
}
