package dev.tenure.checks.recycling;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Decides whether some code renews one field of one object on every path. In doubt, it does. */
final class Setups {
  /** Methods of a library that keep their argument and leave it as it is. */
  private static final List<String> KEEPING =
      List.of("add", "push", "put", "offer", "fire", "free");

  /** How a statement can end. */
  private enum Outcome {
    RENEWED,
    GOES_ON,
    /** Some path leaves the method and has not renewed the field. */
    LEAVES
  }

  private final Program program;
  private final TypeInfo type;
  private final Set<Tree> renewals;
  private final Predicate<Tree> excuses;
  private final Map<Element, Boolean> known = new HashMap<>();

  /**
   * Prepares for one field.
   *
   * @param type the class of the object, whose overrides are run
   * @param renewals the names of the field that stand where it is renewed
   * @param excuses whether a test shows that the field needs no renewing on its other branch
   */
  Setups(Program program, TypeInfo type, Set<Tree> renewals, Predicate<Tree> excuses) {
    this.program = program;
    this.type = type;
    this.renewals = renewals;
    this.excuses = excuses;
  }

  /** Whether a method renews the field of its receiver. */
  boolean renews(ExecutableElement method) {
    return renews(method, method, Subject.THIS);
  }

  boolean renews(StatementTree statement, Subject subject) {
    return run(statement, subject) == Outcome.RENEWED;
  }

  /** Whether a call renews the field of its receiver. */
  boolean renewsReceiver(MethodInvocationTree call) {
    if (!(Symbols.of(call) instanceof ExecutableElement called)) {
      return true;
    }
    ExpressionTree receiver = Expressions.receiverOf(call);
    boolean isSuper = receiver != null && Expressions.nameOf(receiver).equals("super");
    return !Symbols.isStatic(called) && renews(isSuper ? called : program.dispatch(called, type));
  }

  /** Whether a call renews the field of one of its arguments. */
  boolean renewsArgument(MethodInvocationTree call, int index) {
    Element called = Symbols.of(call);
    MethodTree body = program.bodyOf(called);
    if (called == null || body == null || index >= body.getParameters().size()) {
      return !Expressions.startsWithWord(Expressions.nameOf(call), KEEPING);
    }
    Element parameter = Symbols.of(body.getParameters().get(index));
    return parameter == null || renews(parameter, called, new Subject(parameter));
  }

  private boolean renews(Element key, Element method, Subject subject) {
    Boolean answer = known.putIfAbsent(key, false);
    if (answer == null) {
      MethodTree tree = program.bodyOf(method);
      answer =
          tree == null
              ? method.getModifiers().contains(Modifier.ABSTRACT)
              : renews(tree.getBody(), subject);
      known.put(key, answer);
    }
    return answer;
  }

  private Outcome run(@Nullable Tree statement, Subject subject) {
    if (statement == null) {
      return Outcome.GOES_ON;
    } else if (statement instanceof IfTree branch) {
      return branch(branch, subject);
    } else if (statement instanceof SwitchTree choice) {
      return choice(choice, subject);
    } else if (statement instanceof TryTree attempt) {
      boolean inTheEnd = run(attempt.getFinallyBlock(), subject) == Outcome.RENEWED;
      return inTheEnd ? Outcome.RENEWED : run(attempt.getBlock(), subject);
    } else if (statement instanceof BlockTree block) {
      for (StatementTree each : block.getStatements()) {
        Outcome outcome = run(each, subject);
        if (outcome != Outcome.GOES_ON) {
          return outcome;
        }
      }
      return Outcome.GOES_ON;
    } else if (statement instanceof ThrowTree || hasRenewal(statement, subject)) {
      return Outcome.RENEWED;
    }
    return statement instanceof ReturnTree ? Outcome.LEAVES : Outcome.GOES_ON;
  }

  private Outcome branch(IfTree branch, Subject subject) {
    Outcome yes = run(branch.getThenStatement(), subject);
    Outcome no = run(branch.getElseStatement(), subject);
    if (hasRenewal(branch.getCondition(), subject) || isLikeASwitch(branch, subject)) {
      return Outcome.RENEWED;
    } else if (yes == no) {
      return yes;
    } else if (excuses.test(branch.getCondition())) {
      return hasRenewal(branch, subject) ? Outcome.RENEWED : Outcome.GOES_ON;
    }
    return yes == Outcome.LEAVES || no == Outcome.LEAVES ? Outcome.LEAVES : Outcome.GOES_ON;
  }

  /** Three branches of a chain that all renew it are taken to cover every value. */
  private boolean isLikeASwitch(IfTree first, Subject subject) {
    int branches = 0;
    StatementTree rest = first;
    while (rest instanceof IfTree branch) {
      branches++;
      rest = branch.getElseStatement();
    }
    if (branches < 3 || rest != null) {
      return false;
    }
    rest = first;
    while (rest instanceof IfTree branch && renews(branch.getThenStatement(), subject)) {
      rest = branch.getElseStatement();
    }
    return rest == null;
  }

  /** The cases are taken to cover every value. */
  private Outcome choice(SwitchTree choice, Subject subject) {
    for (CaseTree each : choice.getCases()) {
      boolean fallsThrough = each.getStatements() != null && each.getStatements().isEmpty();
      boolean fails = false;
      for (Tree part : Expressions.partsOf(each)) {
        fails |= part instanceof ThrowTree;
      }
      if (!fallsThrough && !fails && !hasRenewal(each, subject)) {
        return Outcome.GOES_ON;
      }
    }
    return Outcome.RENEWED;
  }

  private boolean hasRenewal(Tree code, Subject subject) {
    for (Tree part : Expressions.partsOf(code)) {
      if (renewals.contains(part) && Subject.of(part).equals(subject)) {
        return true;
      } else if (part instanceof MethodInvocationTree call && callRenews(call, subject)) {
        return true;
      }
    }
    return false;
  }

  private boolean callRenews(MethodInvocationTree call, Subject subject) {
    if (Subject.of(call).equals(subject) && renewsReceiver(call)) {
      return true;
    }
    List<? extends ExpressionTree> arguments = call.getArguments();
    for (int i = 0; i < arguments.size(); i++) {
      boolean isNamed = Symbols.of(Expressions.bare(arguments.get(i))) != null;
      // What a library does with 'this' is seldom to set its fields.
      boolean isFollowed = subject.variable() != null || program.bodyOf(Symbols.of(call)) != null;
      if (isNamed
          && isFollowed
          && Subject.named(arguments.get(i)).equals(subject)
          && renewsArgument(call, i)) {
        return true;
      }
    }
    return false;
  }
}
