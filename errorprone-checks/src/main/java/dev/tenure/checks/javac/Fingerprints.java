package dev.tenure.checks.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.baseline.Entry;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Names a finding for the baseline, in the same way on every machine and every JDK. */
public final class Fingerprints {
  private static final int LONGEST_CODE = 120;
  private static final String NOTHING = "-";

  private Fingerprints() {}

  public static Entry of(String check, TreePath at, Source source, Catalog catalog) {
    return new Entry(fileOf(source), check, memberAt(at, catalog), codeAt(at, source));
  }

  public static String fileOf(Source source) {
    Tree inPackage = source.unit().getPackageName();
    String folder = inPackage == null ? "" : inPackage.toString().replace('.', '/') + "/";
    String name = source.fileName().replaceAll("[|#\"<\\p{Cntrl}]", "_").strip();
    return folder + (name.endsWith(".java") ? name : name + ".java");
  }

  /** Leaves out anonymous classes and lambdas, whose numbers change when others are added. */
  private static String memberAt(TreePath at, Catalog catalog) {
    List<String> names = new ArrayList<>();
    for (Tree tree : at) {
      if (tree instanceof ClassTree type && type.getSimpleName().length() > 0) {
        names.add(0, type.getSimpleName().toString());
      } else if (tree instanceof VariableTree
          && Symbols.of(tree) instanceof VariableElement variable
          && variable.getKind().isField()) {
        names.add(0, variable.getSimpleName().toString());
      } else if (tree instanceof MethodTree
          && Symbols.of(tree) instanceof ExecutableElement method) {
        List<String> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
          String type = catalog.type(parameter.asType()).name();
          parameters.add(type.substring(type.lastIndexOf('.') + 1));
        }
        names.add(0, catalog.method(method).name() + "(" + String.join(",", parameters) + ")");
      }
    }
    return names.isEmpty() ? NOTHING : String.join(".", names);
  }

  /** The whole expression around a finding, so that two uses of one variable differ. */
  private static String codeAt(TreePath at, Source source) {
    TreePath path = at;
    while (path.getLeaf() instanceof ExpressionTree
        && path.getParentPath().getLeaf() instanceof ExpressionTree outer
        && !(outer instanceof LambdaExpressionTree)) {
      path = path.getParentPath();
    }
    // To javac, the parentheses of an if or a while are part of its condition.
    Tree tree =
        path.getLeaf() instanceof ParenthesizedTree condition
            ? condition.getExpression()
            : path.getLeaf();
    if (tree instanceof VariableTree variable) {
      return variable.getName().length() == 0 ? NOTHING : variable.getName().toString();
    }
    String code =
        tree instanceof MethodTree || tree instanceof ClassTree
            ? ""
            : compact(source.rawText(tree));
    return code.isEmpty() ? NOTHING : code;
  }

  /** Code up to its first block, with no comments, and space only between two words. */
  static String compact(String code) {
    StringBuilder text = new StringBuilder();
    char quote = 0;
    boolean gap = false;
    int i = 0;
    while (i < code.length()
        && (text.length() < LONGEST_CODE || Character.isLowSurrogate(code.charAt(i)))) {
      char c = code.charAt(i);
      int next = i + 1;
      if (quote == 0 && (c == '{' || c == ';')) {
        break;
      } else if (quote == 0 && (code.startsWith("//", i) || code.startsWith("/*", i))) {
        String end = code.charAt(i + 1) == '/' ? "\n" : "*/";
        int found = code.indexOf(end, i + 2);
        next = found < 0 ? code.length() : found + end.length();
        gap = true;
      } else if (Entry.isSpace(c)) {
        gap = true;
      } else {
        boolean words =
            text.length() > 0
                && Character.isJavaIdentifierPart(text.charAt(text.length() - 1))
                && Character.isJavaIdentifierPart(c);
        text.append(gap && words ? " " : "").append(c);
        gap = false;
        if (c == '\\' && next < code.length() && !Entry.isSpace(code.charAt(next))) {
          text.append(code.charAt(next++));
        } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
          quote = quote == 0 ? c : 0;
        }
      }
      i = next;
    }
    return text.toString();
  }
}
