package dev.tenure.checks.declarations;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Tells which vector, matrix or array a call is made in order to change. A method's body speaks
 * first, then its model, and last the conventions of math libraries.
 */
final class Mutators {
  private static final Pattern CHANGES_WITH_ANY_ARGUMENTS = Pattern.compile("set.*|.*Local");
  private static final Pattern CHANGES_WITH_NUMBERS =
      Pattern.compile("(add|sub|mul|scale|translate|rotate|normalize|load|zero)([A-Z].*)?");

  private final Catalog catalog;

  Mutators(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The receiver or the argument that a call changes, or null if it may have another purpose. */
  @Nullable ExpressionTree changedBy(MethodInvocationTree call) {
    if (!(Symbols.of(call) instanceof ExecutableElement method)) {
      return null;
    }
    List<? extends ExpressionTree> arguments = call.getArguments();
    switch (catalog.ownerOf(method).name() + "." + method.getSimpleName()) {
      case "java.util.Arrays.fill", "java.util.Arrays.sort", "java.util.Arrays.setAll" -> {
        return arguments.get(0);
      }
      case "java.lang.System.arraycopy" -> {
        return arguments.get(2);
      }
      default -> {}
    }
    ExpressionTree receiver = Syntax.receiverOf(call);
    if (receiver == null || Symbols.isStatic(method)) {
      return null;
    }
    MethodTree source = catalog.trees().getTree(method);
    if (source != null) {
      return onlyWritesItsFields(source, new HashSet<>()) ? receiver : null;
    }
    TypeInfo type = catalog.typeOf(receiver);
    Term returned = returnedBy(method, type);
    if (returned == null) {
      return changesByConvention(method, type) ? receiver : null;
    } else if (returned.equals(Term.THIS)) {
      return isInReadOnlyInterface(method, type) ? null : receiver;
    }
    return isMath(catalog.ownerOf(method)) ? argumentAt(returned, arguments) : null;
  }

  /** Whether a call's result is its receiver, or at least of that type, so that a chain goes on. */
  boolean returnsOwnType(ExecutableElement method, TypeInfo receiver) {
    return method.getReturnType().getKind() == TypeKind.DECLARED
        && catalog.type(method.getReturnType()).name().equals(receiver.name());
  }

  /** In these libraries an argument that is also the result is the destination. */
  private static boolean isMath(TypeInfo owner) {
    return owner.name().startsWith("org.joml.")
        || owner.name().startsWith("com.badlogic.gdx.math.")
        || owner.name().startsWith("com.jme3.math.");
  }

  private @Nullable Term returnedBy(ExecutableElement method, TypeInfo receiver) {
    for (Effect effect : catalog.method(method, receiver).declared().contract().effects()) {
      if (effect.verb() == Verb.RETURNS) {
        return effect.operand(0);
      }
    }
    return null;
  }

  private static @Nullable ExpressionTree argumentAt(
      Term term, List<? extends ExpressionTree> arguments) {
    int index =
        switch (term.root()) {
          case LAST -> arguments.size() - 1;
          case ARGUMENT -> term.number();
          default -> -1;
        };
    return index >= 0 && index < arguments.size() ? arguments.get(index) : null;
  }

  /** JOML lists in {@code Matrix4fc} each method that leaves a {@code Matrix4f} as it is. */
  private boolean isInReadOnlyInterface(ExecutableElement method, TypeInfo receiver) {
    for (ExecutableElement overridden : catalog.method(method, receiver).overridden()) {
      if (catalog.ownerOf(overridden).name().equals(catalog.ownerOf(method).name() + "c")) {
        return true;
      }
    }
    return false;
  }

  private boolean changesByConvention(ExecutableElement method, TypeInfo receiver) {
    boolean chains = returnsOwnType(method, receiver);
    if (!chains && method.getReturnType().getKind() != TypeKind.VOID) {
      return false;
    }
    if (CHANGES_WITH_ANY_ARGUMENTS.matcher(method.getSimpleName()).matches()
        && (chains || isMath(receiver) || method.getSimpleName().contentEquals("set"))) {
      return true;
    }
    for (VariableElement parameter : method.getParameters()) {
      if (!parameter.asType().getKind().isPrimitive()) {
        return false;
      }
    }
    return (chains && isMath(receiver))
        || CHANGES_WITH_NUMBERS.matcher(method.getSimpleName()).matches()
        || CHANGES_WITH_ANY_ARGUMENTS.matcher(method.getSimpleName()).matches();
  }

  private boolean onlyWritesItsFields(MethodTree method, Set<MethodTree> seen) {
    Body body = new Body(seen);
    if (seen.add(method)) {
      body.scan(method.getBody(), null);
    }
    return body.writesItsFields && !body.mayDoMore;
  }

  /** What the statements of one method do, besides computing. */
  private final class Body extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final Set<MethodTree> seen;
    private boolean writesItsFields;
    private boolean mayDoMore;

    Body(Set<MethodTree> seen) {
      this.seen = seen;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
      ExpressionTree assigned = tree == null ? null : Syntax.assignedBy(tree);
      if (assigned != null) {
        noteAssignment(Syntax.bare(assigned));
      }
      return super.scan(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
      if (Symbols.of(call) instanceof ExecutableElement callee) {
        MethodTree source = isOfThis(call.getMethodSelect()) ? treeOf(callee) : null;
        if (source != null && !Symbols.isStatic(callee)) {
          if (seen.add(source)) {
            scan(source.getBody(), null);
          }
        } else if (!callee.getReturnType().getKind().isPrimitive()) {
          mayDoMore = true;
        }
      }
      return super.visitMethodInvocation(call, null);
    }

    private @Nullable MethodTree treeOf(ExecutableElement callee) {
      return catalog.trees().getTree(callee);
    }

    private void noteAssignment(ExpressionTree target) {
      if (!(Symbols.of(target) instanceof VariableElement variable)) {
        mayDoMore = true;
      } else if (variable.getKind().isField()) {
        boolean own = isOfThis(target) && !Symbols.isStatic(variable);
        writesItsFields |= own;
        mayDoMore |= !own;
      }
    }

    private boolean isOfThis(ExpressionTree member) {
      return member instanceof IdentifierTree
          || (member instanceof MemberSelectTree select
              && Symbols.isThis(Symbols.of(select.getExpression())));
    }
  }
}
