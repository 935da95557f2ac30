package dev.tenure.checks.bugpatterns;

import com.google.errorprone.BugPattern;
import com.google.errorprone.ErrorProneOptions;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.fixes.SuggestedFix;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.declarations.Fault;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Symbols;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** The base of every check: the one way that a finding reaches the user. */
abstract class TenureCheck extends BugChecker {
  private static final long serialVersionUID = 1L;

  /** Reports a finding at the leaf of a path, unless it is suppressed or in the baseline. */
  final void report(VisitorState state, TreePath at, String message, @Nullable SuggestedFix fix) {
    if (isHidden(at, state) || Compilation.of(state).absorbs(canonicalName(), at)) {
      return;
    }
    Description.Builder description = buildDescription(at.getLeaf()).setMessage(message);
    if (fix != null) {
      description.addFix(fix);
    }
    state.reportMatch(description.build());
  }

  /** Reports each fault that a search finds, and gives what a matcher then returns. */
  final Description reportAll(VisitorState state, Function<Compilation, List<Fault>> search) {
    for (Fault fault : Compilation.of(state).quietly(search)) {
      report(state, fault.at(), fault.message(), fault.fix());
    }
    return Description.NO_MATCH;
  }

  private boolean isHidden(TreePath at, VisitorState state) {
    ErrorProneOptions options = state.errorProneOptions();
    if (options.disableWarningsInGeneratedCode()
        && state.severityMap().get(canonicalName()) != BugPattern.SeverityLevel.ERROR
        && Annotations.isInGeneratedCode(at)) {
      return true;
    }
    return !options.isIgnoreSuppressionAnnotations() && isSuppressedOn(at);
  }

  // Error Prone looks only above the tree that a check matched, and these match whole files.
  private boolean isSuppressedOn(TreePath path) {
    for (Tree tree : path) {
      boolean declaration =
          tree instanceof VariableTree || tree instanceof MethodTree || tree instanceof ClassTree;
      Element element = declaration ? Symbols.of(tree) : null;
      SuppressWarnings suppressed =
          element == null ? null : element.getAnnotation(SuppressWarnings.class);
      for (String name : suppressed == null ? new String[0] : suppressed.value()) {
        if (name.equals("all") || allNames().contains(name)) {
          return true;
        }
      }
    }
    return false;
  }
}
