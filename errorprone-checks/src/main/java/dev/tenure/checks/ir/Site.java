package dev.tenure.checks.ir;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.VariableElement;

/**
 * A place in the source, with the calls through which something happens there.
 *
 * @param atEnd whether the place is the end of the tree, where a resource is closed
 * @param via a call chain from an effect, or empty
 */
public record Site(Source source, Tree tree, boolean atEnd, String via) {
  private static final String ARROW = " -> ";
  private static final int LONGEST_CHAIN = 6;

  public Site through(String calls) {
    return calls.isEmpty() ? this : new Site(source, tree, atEnd, calls);
  }

  /** Like {@code equals}, whose generated form takes milliseconds to link. */
  public boolean isAt(Site other) {
    return tree.equals(other.tree) && atEnd == other.atEnd && via.equals(other.via);
  }

  /** As {@code File.java:12}. */
  public String location() {
    return source.fileName() + ":" + source.line(atEnd ? source.end(tree) - 1 : source.start(tree));
  }

  /** The code here. */
  public String quote() {
    if (!atEnd) {
      return source.quote(tree);
    }
    return tree instanceof BlockTree ? "the end of the try block" : "the end of the method";
  }

  /** The code here and the calls below it; a long chain loses its middle. */
  public String chain() {
    if (via.isEmpty()) {
      return quote();
    }
    List<String> calls = new ArrayList<>();
    calls.add(quote());
    int start = 0;
    for (int end = via.indexOf(ARROW); end >= 0; end = via.indexOf(ARROW, start)) {
      calls.add(via.substring(start, end));
      start = end + ARROW.length();
    }
    calls.add(via.substring(start));
    if (calls.size() > LONGEST_CHAIN) {
      calls.subList(3, calls.size() - 2).clear();
      calls.add(3, "...");
    }
    return String.join(ARROW, calls);
  }

  /** Whether the code here is a variable or a field, and so the best name for its value. */
  public boolean isName() {
    return Symbols.of(tree) instanceof VariableElement field
        && !(tree instanceof VariableTree)
        && quote().endsWith(field.getSimpleName().toString());
  }
}
