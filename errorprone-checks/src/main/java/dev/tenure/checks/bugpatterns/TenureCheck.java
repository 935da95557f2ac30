package dev.tenure.checks.bugpatterns;

import com.google.errorprone.BugPattern;
import com.google.errorprone.ErrorProneOptions;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.fixes.SuggestedFix;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.Host;
import dev.tenure.checks.suite.Check;
import dev.tenure.checks.suite.Finding;
import dev.tenure.checks.suite.Searches;
import dev.tenure.checks.suite.Suppressions;

/** The adapter between Error Prone and a {@link Check}. */
abstract class TenureCheck extends BugChecker implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1L;

  private final Check check;

  TenureCheck(Check check) {
    this.check = check;
  }

  @Override
  public Description matchCompilationUnit(CompilationUnitTree file, VisitorState state) {
    Compilation compilation =
        Compilation.of(state.context, file, hostOf(state.errorProneOptions()));
    for (Finding finding : Searches.run(check, compilation, file)) {
      if (!isHidden(finding, state) && !compilation.absorbs(check.id(), finding.at())) {
        state.reportMatch(descriptionOf(finding));
      }
    }
    return Description.NO_MATCH;
  }

  private static Host hostOf(ErrorProneOptions options) {
    return new Host(options.getFlags().getFlagsMap(), name -> runs(name, options));
  }

  private static boolean runs(String name, ErrorProneOptions options) {
    ErrorProneOptions.Severity severity = options.getSeverityMap().get(name);
    if (severity != null) {
      return severity != ErrorProneOptions.Severity.OFF;
    }
    for (Check check : Check.values()) {
      if (check.id().equals(name)
          && check.severity() == Check.Severity.WARNING
          && options.isDisableAllWarnings()) {
        return false;
      }
    }
    return !options.isDisableAllChecks();
  }

  // Error Prone looks for a suppression only above the tree that a check matched: here, the file.
  private boolean isHidden(Finding finding, VisitorState state) {
    ErrorProneOptions options = state.errorProneOptions();
    if (options.disableWarningsInGeneratedCode()
        && state.severityMap().get(canonicalName()) != BugPattern.SeverityLevel.ERROR
        && Annotations.isInGeneratedCode(finding.at())) {
      return true;
    }
    return !options.isIgnoreSuppressionAnnotations() && Suppressions.hide(finding);
  }

  private Description descriptionOf(Finding finding) {
    Description.Builder description =
        buildDescription(finding.at().getLeaf()).setMessage(finding.message().text());
    Fix fix = finding.fix();
    if (fix != null) {
      SuggestedFix.Builder suggestion = SuggestedFix.builder();
      for (Fix.Edit edit : fix.edits()) {
        suggestion.replace((int) edit.start(), (int) edit.end(), edit.text());
      }
      fix.imports().forEach(suggestion::addImport);
      description.addFix(suggestion.build());
    }
    return description.build();
  }
}
