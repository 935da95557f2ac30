package dev.tenure.checks.recycling;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Decides from the bodies of a class's methods whether one of its fields is a {@link FreeList}.
 *
 * <p>A queue that makes a default when it is empty has the same structure, and what is put in a
 * queue stays in use. Only the names tell them apart. So a class whose methods are named as a
 * queue's is left alone, unless it or the field is named as a pool's.
 */
final class FreeLists {
  private static final List<String> REMOVALS = List.of("pop", "poll", "remove", "take");
  private static final List<String> INSERTIONS = List.of("add", "push", "offer", "put");

  private static final List<String> POOL_WORDS =
      List.of("pool", "recycl", "free", "spare", "idle", "unused", "reus");

  private static final List<String> QUEUE_WORDS =
      List.of(
          "add",
          "append",
          "current",
          "deliver",
          "dequeue",
          "emit",
          "enqueue",
          "insert",
          "next",
          "offer",
          "peek",
          "poll",
          "pop",
          "post",
          "publish",
          "push",
          "queue",
          "read",
          "receive",
          "record",
          "redo",
          "register",
          "remember",
          "restore",
          "save",
          "schedule",
          "send",
          "set",
          "submit",
          "undo",
          "unread",
          "write");

  /** Where a returned object comes from. */
  private enum Origin {
    LIST,
    NEW,
    ELSEWHERE
  }

  private final Catalog catalog;
  private final VariableElement field;
  private final TypeInfo element;
  private final boolean isLinked;
  private final boolean isCalledAPool;

  FreeLists(Catalog catalog, VariableElement field, TypeInfo element) {
    this.catalog = catalog;
    this.field = field;
    this.element = element;
    this.isLinked = catalog.type(field.asType()).equals(element);
    String names =
        (Objects.requireNonNull(field.getEnclosingElement()).getSimpleName()
                + " "
                + field.getSimpleName())
            .toLowerCase(Locale.ROOT);
    boolean isNamed = false;
    for (String word : POOL_WORDS) {
      isNamed |= names.contains(word);
    }
    this.isCalledAPool = isNamed;
  }

  /** Keeps those of the methods with fitting signatures whose bodies fit too. */
  @Nullable FreeList confirm(List<MethodTree> mayTake, List<MethodTree> mayGive) {
    List<MethodTree> givers = new ArrayList<>();
    for (MethodTree method : mayGive) {
      if (isEligible(method) && gives(method)) {
        givers.add(method);
      }
    }
    if (givers.isEmpty()) {
      return null;
    }
    List<MethodTree> takers = new ArrayList<>();
    for (MethodTree method : mayTake) {
      if (isEligible(method) && takes(method)) {
        takers.add(method);
      }
    }
    if (givers.size() > 1) {
      // Beside free(), an add() fills the pool with an object that may still be set up.
      givers.removeIf(FreeLists::isNamedAsAQueues);
    }
    return takers.isEmpty() || givers.isEmpty()
        ? null
        : new FreeList(field, element, takers, givers);
  }

  private boolean isEligible(MethodTree tree) {
    return (isCalledAPool || !isNamedAsAQueues(tree))
        && Symbols.of(tree) instanceof ExecutableElement method
        && catalog.method(method).declared().contract().isEmpty();
  }

  private static boolean isNamedAsAQueues(MethodTree method) {
    return Expressions.startsWithWord(method.getName().toString(), QUEUE_WORDS);
  }

  private boolean takes(MethodTree method) {
    List<Tree> parts = Expressions.partsOf(method.getBody());
    Set<Origin> origins = EnumSet.noneOf(Origin.class);
    for (Tree part : parts) {
      if (part instanceof ReturnTree exit && exit.getExpression() != null) {
        trace(exit.getExpression(), parts, new HashSet<>(), origins);
      }
    }
    // A pool of a fixed size makes no objects, and nor does a queue.
    boolean isFixed = isCalledAPool && !isNamedAsAQueues(method);
    return origins.contains(Origin.LIST)
        && !origins.contains(Origin.ELSEWHERE)
        && (origins.contains(Origin.NEW) || isFixed);
  }

  private void trace(
      ExpressionTree written, List<Tree> body, Set<Element> seen, Set<Origin> origins) {
    ExpressionTree value = Expressions.bare(written);
    Element named = Symbols.of(value);
    ExpressionTree receiver = Expressions.receiverOf(value);
    if (value instanceof ConditionalExpressionTree choice) {
      trace(choice.getTrueExpression(), body, seen, origins);
      trace(choice.getFalseExpression(), body, seen, origins);
    } else if (isRemoval(value, body)) {
      origins.add(Origin.LIST);
    } else if (named != null && named.getKind() == ElementKind.LOCAL_VARIABLE) {
      if (seen.add(named)) {
        for (ExpressionTree assigned : valuesOf(named, body)) {
          trace(assigned, body, seen, origins);
        }
      }
    } else if (receiver != null && isSetUp(value, receiver)) {
      trace(receiver, body, seen, origins);
    } else if (value.getKind() != Tree.Kind.NULL_LITERAL) {
      origins.add(isCreation(value) ? Origin.NEW : Origin.ELSEWHERE);
    }
  }

  /** As in {@code return bullet.init(x, y)}. */
  private boolean isSetUp(ExpressionTree call, ExpressionTree receiver) {
    return call instanceof MethodInvocationTree
        && catalog.typeOf(receiver).equals(element)
        && Symbols.of(call) instanceof ExecutableElement method
        && !Symbols.isStatic(method);
  }

  private static List<ExpressionTree> valuesOf(Element variable, List<Tree> body) {
    List<ExpressionTree> values = new ArrayList<>();
    for (Tree part : body) {
      if (part instanceof VariableTree declaration
          && declaration.getInitializer() != null
          && variable.equals(Symbols.of(part))) {
        values.add(declaration.getInitializer());
      } else if (part instanceof AssignmentTree assignment
          && variable.equals(Symbols.of(assignment.getVariable()))) {
        values.add(assignment.getExpression());
      }
    }
    return values;
  }

  private boolean isRemoval(ExpressionTree value, List<Tree> body) {
    if (isLinked) {
      return isTheList(value) && !valuesOf(field, body).isEmpty();
    } else if (value instanceof ArrayAccessTree access && isTheList(access.getExpression())) {
      for (Tree part : body) {
        if (Expressions.isIncrementOrDecrement(part)) {
          return true;
        }
      }
    }
    return isCallOnTheList(value, REMOVALS);
  }

  private boolean isCreation(ExpressionTree value) {
    if (value instanceof NewClassTree || value instanceof NewArrayTree) {
      return isCalledAPool || catalog.typeOf(value).equals(element);
    }
    ExpressionTree receiver = Expressions.receiverOf(value);
    return value instanceof MethodInvocationTree
        && (receiver == null
            || !(isTheList(receiver) || catalog.typeOf(receiver).has(Trait.CONTAINER)));
  }

  private boolean gives(MethodTree method) {
    Element given =
        method.getParameters().isEmpty() ? null : Symbols.of(method.getParameters().get(0));
    boolean puts = false;
    boolean links = !isLinked;
    for (Tree part : Expressions.partsOf(method.getBody())) {
      if (part instanceof IfTree branch && dependsOnItsState(branch.getCondition(), given)) {
        return false;
      } else if (part instanceof AssignmentTree assignment) {
        ExpressionTree target = assignment.getVariable();
        Tree list = target instanceof ArrayAccessTree slot ? slot.getExpression() : target;
        puts |= isTheList(list) && is(assignment.getExpression(), given);
        links |= isTheList(assignment.getExpression());
      } else if (part instanceof MethodInvocationTree call && isCallOnTheList(call, INSERTIONS)) {
        puts |= call.getArguments().size() == 1 && is(call.getArguments().get(0), given);
      }
    }
    return puts && links;
  }

  /** A test such as {@code --item.references == 0} may leave the object in use. */
  private static boolean dependsOnItsState(ExpressionTree test, @Nullable Element given) {
    for (Tree part : Expressions.partsOf(test)) {
      ExpressionTree receiver = Expressions.receiverOf(part);
      boolean isOwnField =
          given == null
              && Symbols.of(part) instanceof VariableElement variable
              && variable.getKind() == ElementKind.FIELD
              && !Symbols.isStatic(variable)
              && !Symbols.isThis(variable)
              && receiver == null;
      if (isOwnField || (receiver != null && is(receiver, given))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an expression is a parameter or, given none, {@code this}. */
  private static boolean is(ExpressionTree value, @Nullable Element parameter) {
    Element named = Symbols.of(Expressions.bare(value));
    return parameter == null ? Symbols.isThis(named) : parameter.equals(named);
  }

  private boolean isTheList(Tree tree) {
    return field.equals(Symbols.of(tree));
  }

  private boolean isCallOnTheList(Tree tree, List<String> methods) {
    ExpressionTree receiver = Expressions.receiverOf(tree);
    return tree instanceof MethodInvocationTree
        && receiver != null
        && isTheList(receiver)
        && Expressions.startsWithWord(Expressions.nameOf(tree), methods);
  }
}
