package dev.tenure.checks.amounts;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Estimates sizes and loop counts that the solver does not know as constants. A file is read for
 * this only when the first question about it is asked, which for most files is never.
 */
public final class Amounts {
  private record File(Definitions definitions, Sizes sizes) {}

  private final Catalog catalog;
  private final Map<Source, File> files = new HashMap<>();

  public Amounts(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The value of a number, or the length of a text, an array or a collection. */
  public Amount sizeOf(Source source, Tree tree) {
    return tree instanceof ExpressionTree size ? read(source).sizes().of(size) : Amount.FEW;
  }

  /** How often a loop runs, or a call that repeats a callback. */
  public Amount turnsOf(Source source, Tree loop) {
    File file = read(source);
    return new Turns(catalog, file.definitions(), file.sizes(), loop).estimate();
  }

  /** Whether a file sets the size of LWJGL's stacks, so that the default does not hold in it. */
  public boolean resizesStack(Source source) {
    return read(source).definitions().resizesStack();
  }

  /**
   * Whether code in a loop stands in a branch that switches itself off, as in {@code if
   * (!mesh.uploaded) { ...; mesh.uploaded = true; }}, so that it runs once for each object.
   */
  public boolean runsOnce(Source source, Tree code, Tree loop) {
    Definitions definitions = read(source).definitions();
    Tree inner = code;
    Tree outer = definitions.parentOf(inner);
    while (outer != null && !outer.equals(loop)) {
      if (outer instanceof IfTree branch
          && !inner.equals(branch.getCondition())
          && changesItsTest(branch.getCondition(), inner)) {
        return true;
      }
      inner = outer;
      outer = definitions.parentOf(inner);
    }
    return false;
  }

  private boolean changesItsTest(ExpressionTree test, Tree branch) {
    List<Element> tested = Expressions.variablesIn(test);
    // As in 'if (seen.add(name))'.
    for (Tree part : Expressions.partsOf(test)) {
      if (isCallOnCollection(part, List.of("add", "putIfAbsent"))) {
        return true;
      }
    }
    for (Tree part : Expressions.partsOf(branch)) {
      Tree changed = changedBy(part);
      if (changed != null && tested.contains(Symbols.of(changed))) {
        return true;
      }
    }
    return false;
  }

  /** What a tree changes. A floating-point variable is taken for a timer, which goes off again. */
  private @Nullable Tree changedBy(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return catalog.typeOf(tree).has(Trait.FLOATING) ? null : assignment.getVariable();
    }
    return isCallOnCollection(tree, List.of("add", "put")) ? Expressions.receiverOf(tree) : null;
  }

  private boolean isCallOnCollection(Tree tree, List<String> methods) {
    ExpressionTree receiver = Expressions.receiverOf(tree);
    return tree instanceof MethodInvocationTree
        && receiver != null
        && catalog.typeOf(receiver).has(Trait.CONTAINER)
        && methods.contains(Expressions.nameOf(tree));
  }

  private File read(Source source) {
    File file = files.get(source);
    if (file == null) {
      Definitions definitions = new Definitions(source.unit());
      file = new File(definitions, new Sizes(catalog, source, definitions));
      files.put(source, file);
    }
    return file;
  }
}
