package dev.tenure.checks.recycling;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Decides whether a field that is not renewed can show its old value in the next life. */
final class StaleFields {
  private final RecycledClass owner;

  StaleFields(RecycledClass owner) {
    this.owner = owner;
  }

  boolean isStale(FieldUse field) {
    if (owner.isCleared(field) || owner.isSetUp(field)) {
      return false;
    } else if (field.changes.isEmpty()) {
      return isLeftToOthers(field) && owner.resetsMostFields();
    }
    List<Access> reads = field.readsOfOldValues();
    boolean isRead = !reads.isEmpty() || isPublic(field);
    return isRead
        && isOptional(field)
        && !isConsumed(field)
        && !isRecomputed(field)
        && !isGuarded(field, reads);
  }

  private static boolean isPublic(FieldUse field) {
    return field.field.getModifiers().contains(Modifier.PUBLIC);
  }

  /** A collection that code out of view fills. */
  private static boolean isLeftToOthers(FieldUse field) {
    if (!field.type.has(Trait.CONTAINER) || field.isArray()) {
      return false;
    }
    for (Access access : field.all) {
      if (access.isStep()) {
        return false;
      } else if (access.path().getParentPath().getLeaf() instanceof ReturnTree) {
        return true;
      }
    }
    return isPublic(field);
  }

  /** Whether a life may well not set it. One that only a plain setter writes may always be set. */
  private boolean isOptional(FieldUse field) {
    for (Access change : field.changes) {
      if (change.isStep()
          || !change.enclosingTests().isEmpty()
          || !RecycledClass.isFromParameters(change)) {
        return true;
      }
    }
    for (Access change : field.changes) {
      if (owner.mayAlwaysBeCalled(change.method())) {
        return false;
      }
    }
    return field.isTestedForNull()
        || field.type.has(Trait.BOOLEAN)
        || (field.hasOwnDefault() && !field.isData())
        || owner.resetsMostFields();
  }

  /** As in {@code if (dirty) { rebuild(); dirty = false; }}, where an old value only costs work. */
  private static boolean isConsumed(FieldUse field) {
    for (Access write : field.all) {
      List<Tree> tests = write.tests();
      if (field.type.has(Trait.BOOLEAN)
          && write.kind() == Access.Kind.ASSIGN
          && tests.size() == 1) {
        boolean lowers = Objects.equals(Symbols.constantOf(write.values().get(0)), false);
        if (lowers && Expressions.variablesIn(tests.get(0)).equals(List.of(field.field))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether some method works it out afresh, as an update does on every frame. */
  private boolean isRecomputed(FieldUse field) {
    for (Access write : field.all) {
      StatementTree update = updateAround(write);
      if (update != null
          && (isDerived(write) || (field.restores(write) && isUsedBeside(write, field)))
          && owner.alwaysWrites(update, field, write)) {
        return true;
      }
    }
    return false;
  }

  /** The body of one of the object's methods, or of another class's loop over such objects. */
  private static @Nullable StatementTree updateAround(Access write) {
    MethodTree method = write.method();
    if (method == null || method.getReturnType() == null) {
      return null;
    } else if (Subject.of(write.path().getLeaf()).equals(Subject.THIS)) {
      return method.getBody();
    }
    for (Tree outer : write.path()) {
      if (outer instanceof ForLoopTree loop) {
        return loop.getStatement();
      } else if (outer instanceof EnhancedForLoopTree loop) {
        return loop.getStatement();
      }
    }
    return null;
  }

  private static boolean isDerived(Access write) {
    Subject subject = Subject.of(write.path().getLeaf());
    for (Tree value : write.values()) {
      for (Tree part : Expressions.partsOf(value)) {
        Element named = Symbols.of(part);
        boolean isOwnMember =
            named != null
                && (named.getKind() == ElementKind.FIELD || named.getKind() == ElementKind.METHOD)
                && !Symbols.isStatic(named)
                && !Symbols.isThis(named)
                && Subject.of(part).equals(subject);
        if (isOwnMember || (named != null && named.getKind() == ElementKind.LOCAL_VARIABLE)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isUsedBeside(Access write, FieldUse field) {
    for (Access other : field.all) {
      if (!other.equals(write) && other.method() != null && other.method().equals(write.method())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a field that is renewed, such as a flag or a count, says when this one is valid. */
  private boolean isGuarded(FieldUse field, List<Access> reads) {
    for (FieldUse guard : owner.fields) {
      if (!guard.equals(field)
          && RecycledClass.changesWith(field, guard)
          && (owner.isCleared(guard) || owner.isSetUp(guard))
          && (field.isArray() || guardsAll(guard, reads))) {
        return true;
      }
    }
    return false;
  }

  private static boolean guardsAll(FieldUse guard, List<Access> reads) {
    for (Access read : reads) {
      if (!FieldUse.isNamedIn(read.tests(), guard.field)
          && !(RecycledClass.isFlag(guard) && mayBeGuardedElsewhere(read))) {
        return false;
      }
    }
    return true;
  }

  /** A getter's caller can test the flag, and so can a call in a test, or a helper's caller. */
  private static boolean mayBeGuardedElsewhere(Access read) {
    for (Tree test : read.tests()) {
      for (Tree part : Expressions.partsOf(test)) {
        if (part instanceof MethodInvocationTree call && call.getArguments().isEmpty()) {
          return true;
        }
      }
    }
    MethodTree method = read.method();
    return read.path().getParentPath().getLeaf() instanceof ReturnTree
        || (method != null && method.getModifiers().getFlags().contains(Modifier.PRIVATE));
  }
}
