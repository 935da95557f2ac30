package dev.tenure.checks.javac;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DeconstructionPatternTree;
import com.sun.source.tree.DefaultCaseLabelTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.PatternCaseLabelTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trees that Java 21 added. Their classes do not exist on JDK 17, so only this class names
 * them, behind a test of the version.
 */
public final class ModernSyntax {
  private static final boolean PRESENT = Runtime.version().feature() >= 21;

  private ModernSyntax() {}

  /** The patterns among a case's labels. */
  public static List<Tree> patternsOf(CaseTree tree) {
    List<Tree> patterns = new ArrayList<>();
    if (PRESENT) {
      for (Tree label : tree.getLabels()) {
        if (label instanceof PatternCaseLabelTree pattern) {
          patterns.add(pattern.getPattern());
        }
      }
    }
    return patterns;
  }

  public static @Nullable ExpressionTree guardOf(CaseTree tree) {
    return PRESENT ? tree.getGuard() : null;
  }

  public static boolean isDefault(CaseTree tree) {
    if (!PRESENT) {
      return tree.getExpressions().isEmpty();
    }
    for (Tree label : tree.getLabels()) {
      if (label instanceof DefaultCaseLabelTree) {
        return true;
      }
    }
    return false;
  }

  /** The patterns inside a record pattern, or null for any other tree. */
  public static @Nullable List<? extends Tree> componentsOf(Tree pattern) {
    return PRESENT && pattern instanceof DeconstructionPatternTree record
        ? record.getNestedPatterns()
        : null;
  }
}
