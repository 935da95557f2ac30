package dev.tenure.checks.declarations;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.declarations.Holdings.Held;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Finds the static fields that hold a subsystem, by their type or by what is put in them. */
public final class GlobalSubsystems {
  private final Catalog catalog;
  private final Holdings holdings;
  private final boolean anySubsystem;
  private final Set<Element> reported = new HashSet<>();

  public GlobalSubsystems(Compilation compilation) {
    catalog = compilation.catalog();
    holdings = new Holdings(catalog);
    anySubsystem =
        compilation.hasModelledType(entry -> (entry.traits() & Trait.SUBSYSTEM.bit()) != 0);
  }

  /** One fault for each field: at its declaration, or at the store if another file declares it. */
  public List<Fault> in(CompilationUnitTree unit) {
    List<Fault> faults = new ArrayList<>();
    if (!anySubsystem) {
      return faults;
    }
    Scan scan = new Scan();
    scan.scan(unit, null);
    scan.found.forEach(
        (field, store) -> {
          boolean constant = field.getKind() == ElementKind.ENUM_CONSTANT;
          if (reported.add(constant ? field.getEnclosingElement() : field)) {
            faults.add(
                new Fault(scan.declared.getOrDefault(field, store.at), message(field, store.held)));
          }
        });
    return faults;
  }

  private static String message(VariableElement field, Held held) {
    return (field.getKind() == ElementKind.ENUM_CONSTANT ? "enum constant '" : "static field '")
        + field.getSimpleName()
        + "' holds the subsystem "
        + Syntax.nameOf(held.subsystem())
        + (held.path().isEmpty() ? "" : " in " + field.getSimpleName() + held.path())
        + "\n  It outlives the engine, and a second engine or a reloaded module would share it."
        + "\n  Keep it in an instance field, or ask the context for it where it is needed.";
  }

  private record Store(TreePath at, Held held) {}

  private final class Scan extends TreePathScanner<@Nullable Void, @Nullable Void> {
    final Map<VariableElement, TreePath> declared = new HashMap<>();
    final Map<VariableElement, Store> found = new LinkedHashMap<>();

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
      if (Symbols.of(tree) instanceof VariableElement field && isGlobal(field)) {
        declared.put(field, getCurrentPath());
        ExpressionTree value = tree.getInitializer();
        boolean constant = field.getKind() == ElementKind.ENUM_CONSTANT;
        note(field, constant ? holdings.inConstantOf(field.asType()) : holdings.in(field.asType()));
        if (value != null) {
          note(field, heldBy(value));
        }
      }
      return super.visitVariable(tree, null);
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
      VariableElement field = untypedGlobalAt(tree.getVariable());
      if (field != null) {
        note(field, heldBy(tree.getExpression()));
      }
      return super.visitAssignment(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
      VariableElement field =
          tree.getArguments().isEmpty() ? null : untypedGlobalAt(Syntax.receiverOf(tree));
      if (field != null) {
        note(field, heldByAny(Syntax.keptBy(tree, catalog)));
      }
      return super.visitMethodInvocation(tree, null);
    }

    private void note(VariableElement field, @Nullable Held held) {
      if (held != null) {
        found.putIfAbsent(field, new Store(getCurrentPath(), held));
      }
    }
  }

  /**
   * The static field that a place is, or is reached from, unless its type already gives it away.
   */
  private @Nullable VariableElement untypedGlobalAt(@Nullable ExpressionTree place) {
    VariableElement variable = Syntax.variableOf(place);
    if (place == null || variable == null) {
      return null;
    } else if (!isGlobal(variable)) {
      return Syntax.bare(place) instanceof MemberSelectTree select
          ? untypedGlobalAt(select.getExpression())
          : null;
    }
    boolean constant = variable.getKind() == ElementKind.ENUM_CONSTANT;
    Held byType =
        constant ? holdings.inConstantOf(variable.asType()) : holdings.in(variable.asType());
    return byType == null ? variable : null;
  }

  private static boolean isGlobal(VariableElement variable) {
    return variable.getKind().isField()
        && Symbols.isStatic(variable)
        && !variable.asType().getKind().isPrimitive()
        && !variable.getSimpleName().contentEquals("class");
  }

  private @Nullable Held heldBy(ExpressionTree expression) {
    for (ExpressionTree value : Syntax.valuesOf(expression)) {
      // An empty container holds nothing, whatever javac inferred for its elements.
      boolean empty =
          value instanceof NewClassTree made
              && made.getArguments().isEmpty()
              && catalog.typeOf(value).has(Trait.CONTAINER);
      Held held = empty ? null : holdings.in(Symbols.typeOf(value));
      if (held == null && value instanceof NewArrayTree array && array.getInitializers() != null) {
        held = heldByAny(array.getInitializers());
      } else if (held == null
          && value instanceof NewClassTree creation
          && catalog.typeOf(value).has(Trait.CONTAINER)) {
        held = heldByAny(creation.getArguments());
      } else if (held == null && value instanceof MethodInvocationTree call) {
        held = heldByAny(Syntax.keptBy(call, catalog));
        // A lambda only makes or finds its result. A supplier made from another one remembers it.
        if (held == null && wrapsItsOwnType(call)) {
          held = holdings.suppliedBy(Objects.requireNonNull(Symbols.typeOf(call)));
        }
      }
      if (held != null) {
        return held;
      }
    }
    return null;
  }

  private boolean wrapsItsOwnType(MethodInvocationTree call) {
    return Symbols.typeOf(call) != null
        && call.getArguments().size() == 1
        && catalog.typeOf(call).equals(catalog.typeOf(call.getArguments().get(0)));
  }

  private @Nullable Held heldByAny(List<? extends ExpressionTree> values) {
    for (ExpressionTree value : values) {
      Held held = heldBy(value);
      if (held != null) {
        return held;
      }
    }
    return null;
  }
}
