package dev.tenure.checks.declarations;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Finds changes to a copy of a component that nothing reads afterwards, as in {@code
 * ship.position().add(1, 0, 0)}.
 */
public final class LostWrites {
  private final Compilation compilation;
  private final Catalog catalog;
  private final Mutators mutators;
  private final Copies copies;

  public LostWrites(Compilation compilation) {
    this.compilation = compilation;
    catalog = compilation.catalog();
    mutators = new Mutators(catalog);
    copies = new Copies(catalog, mutators);
  }

  public List<Fault> in(CompilationUnitTree unit) {
    if (!GeneratedTypes.mayExist(catalog)) {
      return List.of();
    }
    Search search = new Search(compilation.source(unit));
    search.scan(unit, null);
    return search.finish();
  }

  private final class Search extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Source source;
    private final List<Fault> faults = new ArrayList<>();
    private final Map<Element, LocalCopy> locals = new LinkedHashMap<>();

    /** The names through which a local copy is changed, and so not read. */
    private final Set<Tree> targets = new HashSet<>();

    Search(Source source) {
      this.source = source;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
      ExpressionTree assigned = tree == null ? null : Syntax.assignedBy(tree);
      if (assigned != null && !(Syntax.bare(assigned) instanceof IdentifierTree)) {
        noteWrite(new TreePath(getCurrentPath(), tree), assigned);
      }
      return super.scan(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
      if (mentionsACopy(call) && isDropped(getCurrentPath())) {
        ExpressionTree changed = mutators.changedBy(call);
        if (changed != null) {
          noteWrite(getCurrentPath(), changed);
        }
      }
      return super.visitMethodInvocation(call, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
      ExpressionTree value =
          getCurrentPath().getParentPath().getLeaf() instanceof EnhancedForLoopTree loop
              ? loop.getExpression()
              : variable.getInitializer();
      Element symbol = Symbols.of(variable);
      if (value != null
          && symbol != null
          && symbol.getKind() == ElementKind.LOCAL_VARIABLE
          && !symbol.asType().getKind().isPrimitive()) {
        ExpressionTree whole = copies.wholeOf(value);
        Copies.Component component = copies.copiedBy(whole);
        if (component != null) {
          locals.put(symbol, new LocalCopy(getCurrentPath(), whole, component));
        }
      }
      return super.visitVariable(variable, null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
      LocalCopy local = locals.get(Symbols.of(name));
      if (local != null && !targets.contains(name)) {
        local.addMention(getCurrentPath());
      }
      return null;
    }

    List<Fault> finish() {
      locals.forEach(
          (variable, local) -> {
            TreePath write = local.firstLostWrite(source);
            if (write != null) {
              String what =
                  "'%s' is a copy from '%s', and is dropped after this change"
                      .formatted(variable.getSimpleName(), source.quote(local.origin));
              faults.add(new Fault(write, what + advice(local.component)));
            }
          });
      return faults;
    }

    /** A first look, which spares most calls the search for their body or their model. */
    private boolean mentionsACopy(MethodInvocationTree call) {
      for (ExpressionTree argument : call.getArguments()) {
        if (startsAtACopy(argument)) {
          return true;
        }
      }
      ExpressionTree receiver = Syntax.receiverOf(call);
      return receiver != null && startsAtACopy(receiver);
    }

    private boolean startsAtACopy(ExpressionTree tree) {
      for (ExpressionTree link = tree; link != null; link = Syntax.qualifierOf(link)) {
        if (copies.copiedBy(link) != null || locals.containsKey(Symbols.of(link))) {
          return true;
        }
      }
      return false;
    }

    private void noteWrite(TreePath write, ExpressionTree target) {
      if (!startsAtACopy(target)) {
        return;
      }
      ExpressionTree whole = copies.wholeOf(target);
      Copies.Component component = copies.copiedBy(whole);
      LocalCopy local = locals.get(Symbols.of(whole));
      if (component != null) {
        String what = "'" + source.quote(whole) + "' is a copy, so this change is lost";
        faults.add(new Fault(write, what + advice(component), storeBack(write, whole, component)));
      } else if (local != null && isDropped(write)) {
        local.addWrite(write);
        targets.add(whole);
      }
    }

    /** Wraps {@code ship.position().add(1, 0, 0)} in the setter, where that is all it takes. */
    private @Nullable Fix storeBack(
        TreePath write, ExpressionTree copy, Copies.Component component) {
      MethodInvocationTree getter = (MethodInvocationTree) copy;
      if (!(write.getLeaf() instanceof MethodInvocationTree call
          && copies.wholeOf(call).equals(copy)
          && catalog.typeOf(call).name().equals(catalog.typeOf(copy).name())
          && getter.getArguments().isEmpty()
          && Syntax.receiverOf(getter) instanceof IdentifierTree owner)) {
        return null;
      }
      String stored = owner.getName() + "." + component.setter() + "(" + source.rawText(call) + ")";
      return Fix.replace(source.start(call), source.end(call), stored);
    }
  }

  private static String advice(Copies.Component component) {
    return "\n  The component is stored by value. Write it back with "
        + component.setter()
        + "(...).";
  }

  /** Whether nothing takes the value of an expression. */
  private boolean isDropped(TreePath expression) {
    Tree parent = expression.getParentPath().getLeaf();
    return parent instanceof ExpressionStatementTree
        || (parent instanceof LambdaExpressionTree && returnsNothing(catalog.typeOf(parent)));
  }

  private static boolean returnsNothing(TypeInfo function) {
    for (TypeInfo declaring : function.lineage()) {
      TypeElement type = declaring.element();
      if (type == null) {
        continue;
      }
      for (Element member : Symbols.membersOf(type)) {
        if (member instanceof ExecutableElement method
            && method.getModifiers().contains(Modifier.ABSTRACT)) {
          return method.getReturnType().getKind() == TypeKind.VOID;
        }
      }
    }
    return false;
  }
}
