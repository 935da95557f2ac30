package dev.tenure.checks.javac;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DeconstructionPatternTree;
import com.sun.source.tree.DefaultCaseLabelTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.PatternCaseLabelTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trees that Java 21 added. Their classes do not exist on JDK 17, so only this class names
 * them, behind a test of the version. JDK 17 has case labels as a preview, with the patterns
 * themselves among them.
 */
public final class ModernSyntax {
  private static final boolean PRESENT = Runtime.version().feature() >= 21;

  private ModernSyntax() {}

  /** The patterns among a case's labels. */
  public static List<Tree> patternsOf(CaseTree tree) {
    List<Tree> patterns = new ArrayList<>();
    for (Tree label : tree.getLabels()) {
      if (PRESENT && label instanceof PatternCaseLabelTree pattern) {
        patterns.add(pattern.getPattern());
      } else if (label instanceof PatternTree) {
        patterns.add(label);
      }
    }
    return patterns;
  }

  /**
   * What is inside a guarded or parenthesized pattern: a pattern and, if guarded, a condition. Only
   * previews had these, so no class here may name their trees.
   */
  public static List<Tree> partsOfPreview(Tree pattern) {
    List<Tree> parts = new ArrayList<>();
    pattern.accept(
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          @Override
          public @Nullable Void scan(Tree part, @Nullable Void unused) {
            parts.add(part);
            return null;
          }
        },
        null);
    return parts;
  }

  public static @Nullable ExpressionTree guardOf(CaseTree tree) {
    return PRESENT ? tree.getGuard() : null;
  }

  public static boolean isDefault(CaseTree tree) {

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
