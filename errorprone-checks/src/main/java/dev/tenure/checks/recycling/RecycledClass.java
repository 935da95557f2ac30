package dev.tenure.checks.recycling;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.recycling.Access.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** A class whose objects are recycled, and which of its fields are renewed between two lives. */
final class RecycledClass {
  private static final List<String> SET_UP =
      List.of("init", "initialise", "initialize", "setup", "spawn");

  final List<FieldUse> fields = new ArrayList<>();
  final @Nullable ExecutableElement reset;

  private final Catalog catalog;
  private final Program program;
  private final Recycling recycling;
  private final TypeInfo type;

  /** The calls that take one from a pool and are seen to set it up. */
  private final List<TreePath> starts = new ArrayList<>();

  private final Map<FieldUse, Boolean> cleared = new HashMap<>();

  RecycledClass(Catalog catalog, Program program, Recycling recycling, TypeInfo type) {
    this.catalog = catalog;
    this.program = program;
    this.recycling = recycling;
    this.type = type;
    this.reset = Recycling.resetOf(type);
    for (TypeInfo each : type.lineage()) {
      // A superclass with a reset of its own answers for its fields.
      ExecutableElement own = Recycling.resetOf(each);
      if (!each.isFromSource() || (!each.equals(type) && program.bodyOf(own) != null)) {
        break;
      }
      for (Element member : Symbols.membersOf(Objects.requireNonNull(each.element()))) {
        if (member.getKind() == ElementKind.FIELD && !Symbols.isStatic(member)) {
          fields.add(new FieldUse(catalog, program, (VariableElement) member));
        }
      }
    }
    for (TreePath call : program.callsGiving(type)) {
      if (recycling.startsALife(call.getLeaf(), reset != null) && setsAnything(call)) {
        starts.add(call);
      }
    }
  }

  /** Whether some code sets an object up for a new life, beyond linking it into a free list. */
  boolean isRenewedAtAll() {
    return !starts.isEmpty()
        || fields.stream().anyMatch(field -> !field.type.equals(type) && isRenewedByPool(field));
  }

  private boolean isRenewedByPool(FieldUse field) {
    for (Access access : field.all) {
      if (access.kind() == Kind.ASSIGN
          && (clearsForPool(access.method(), false, 0) || isByTaker(access.method(), 0))) {
        return true;
      }
    }
    return false;
  }

  private boolean setsAnything(TreePath start) {
    for (FieldUse field : fields) {
      if (renews(start, field)) {
        return true;
      }
    }
    return false;
  }

  private boolean renews(TreePath start, FieldUse field) {
    TypeInfo taken = catalog.typeOf(start.getLeaf());
    Setups setups = setups(taken.isSubtypeOf(type) ? taken : type, field, namesIt(field));
    return new Lives(program, setups).renews(start);
  }

  private Setups setups(TypeInfo actual, FieldUse field, Predicate<Tree> excuses) {
    return new Setups(program, actual, field.renewals, excuses);
  }

  private static Predicate<Tree> namesIt(FieldUse field) {
    return test -> Expressions.variablesIn(test).contains(field.field);
  }

  /** Whether reset(), the pool, or the code that frees the object renews a field. */
  boolean isCleared(FieldUse field) {
    return cleared.computeIfAbsent(field, this::findClearing);
  }

  private boolean findClearing(FieldUse field) {
    Setups setups = setups(type, field, test -> excusesReset(test, field));
    if (reset != null && setups.renews(reset)) {
      return true;
    }
    for (Access access : field.all) {
      MethodTree method = access.method();
      if (method != null
          && field.renewals.contains(access.path().getLeaf())
          && (isByPool(access, field)
              || (isLibraryHook(method)
                  && (field.restores(access) || !FieldUse.isNamedIn(access.tests(), field.field))
                  && setups.renews(method.getBody(), Subject.THIS)))) {
        return true;
      }
    }
    return false;
  }

  /** A compiled superclass may call it for each life, as libGDX's Action calls restart(). */
  private boolean isLibraryHook(MethodTree tree) {
    if (Symbols.of(tree) instanceof ExecutableElement method) {
      for (ExecutableElement overridden : catalog.method(method).overridden()) {
        TypeInfo owner = catalog.ownerOf(overridden);
        if (!owner.isFromSource() && Recycling.resetOf(owner) != null) {
          return true;
        }
      }
    }
    return false;
  }

  /** What the method that hands an object out sets under a test is not set in every life. */
  private boolean isByPool(Access write, FieldUse field) {
    boolean restores = field.restores(write);
    return clearsForPool(write.method(), restores, 0)
        || ((restores || write.enclosingTests().isEmpty()) && isByTaker(write.method(), 0));
  }

  private boolean isByTaker(@Nullable MethodTree method, int depth) {
    return recycling.takes(method)
        || (method != null
            && depth < 2
            && program.usesOf(Symbols.of(method)).stream()
                .anyMatch(call -> isByTaker(Program.methodAround(call), depth + 1)));
  }

  /** A pool's own code may give a field any value; code that frees an object must restore it. */
  private boolean clearsForPool(@Nullable MethodTree method, boolean restores, int depth) {
    if (method == null || depth > 2 || (reset != null && reset.equals(Symbols.of(method)))) {
      return false;
    } else if (recycling.belongsToAPool(method) || (restores && recycling.frees(method, type))) {
      return true;
    }
    for (TreePath call : program.usesOf(Symbols.of(method))) {
      if (clearsForPool(Program.methodAround(call), restores, depth + 1)) {
        return true;
      }
    }
    return false;
  }

  /** A reset may skip a field under a test of it, of one that changes with it, or of none. */
  private boolean excusesReset(Tree test, FieldUse field) {
    List<Element> tested = Expressions.variablesIn(test);
    boolean testsAnother = false;
    for (FieldUse each : fields) {
      if (tested.contains(each.field)) {
        if (each.equals(field) || changesWith(field, each)) {
          return true;
        }
        testsAnother = true;
      }
    }
    return !testsAnother;
  }

  /** Whether every method that changes one field also writes another. */
  static boolean changesWith(FieldUse field, FieldUse other) {
    for (Access change : field.changes) {
      if (!other.isWrittenIn(change.method())) {
        return false;
      }
    }
    return true;
  }

  /** Whether every life starts by setting a field. */
  boolean isSetUp(FieldUse field) {
    if (starts.isEmpty()) {
      return hasInitialiserFor(field);
    }
    int setting = 0;
    for (TreePath start : starts) {
      setting += renews(start, field) ? 1 : 0;
    }
    return setting == starts.size() || (setting > 0 && hasKinds(field));
  }

  /** An event with a type, say, of which each kind has fields of its own. */
  private boolean hasKinds(FieldUse other) {
    for (FieldUse field : fields) {
      if (!field.equals(other) && field.type.isSubtypeOf("java.lang.Enum")) {
        boolean always = true;
        for (TreePath start : starts) {
          always &= renews(start, field);
        }
        if (always) {
          return true;
        }
      }
    }
    return false;
  }

  /** With no start of a life in view, any method that looks like a set-up is taken to be one. */
  private boolean hasInitialiserFor(FieldUse field) {
    Setups setups = setups(type, field, namesIt(field));
    for (Access write : field.all) {
      MethodTree method = write.method();
      Tree name = write.path().getLeaf();
      if (method != null
          && method.getReturnType() != null
          && field.renewals.contains(name)
          && leadsToASetUp(method, 0)
          && ((!Subject.of(name).equals(Subject.THIS) && !recycling.takes(method))
              || setups.renews(method.getBody(), Subject.of(name)))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method looks like a set-up, or is always called by one. */
  private boolean leadsToASetUp(MethodTree method, int depth) {
    if (looksLikeASetUp(method)) {
      return true;
    }
    for (TreePath call : program.usesOf(Symbols.of(method))) {
      MethodTree caller = Program.methodAround(call);
      if (caller != null
          && depth < 2
          && Access.at(call).enclosingTests().isEmpty()
          && leadsToASetUp(caller, depth + 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean looksLikeASetUp(MethodTree method) {
    int given = 0;
    for (FieldUse field : fields) {
      for (Access change : field.changes) {
        boolean isFromOutside = !Subject.of(change.path().getLeaf()).equals(Subject.THIS);
        if (method.equals(change.method())
            && !change.isStep()
            && (isFromOutside || isFromParameters(change))) {
          given++;
          break;
        }
      }
    }
    return given >= 2 || Expressions.startsWithWord(method.getName().toString(), SET_UP);
  }

  /** Whether a setter has a caller that may call it in every life, for all that is known. */
  boolean mayAlwaysBeCalled(@Nullable MethodTree setter) {
    for (TreePath call : program.usesOf(setter == null ? null : Symbols.of(setter))) {
      if (starts.isEmpty() && Access.at(call).enclosingTests().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  static boolean isFromParameters(Access change) {
    for (Tree value : change.values()) {
      for (Element variable : Expressions.variablesIn(value)) {
        if (variable.getKind() == ElementKind.PARAMETER) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether reset() clears so much that it is evidently meant to clear everything. */
  boolean resetsMostFields() {
    int kept = 0;
    int renewed = 0;
    for (FieldUse field : fields) {
      if (isCleared(field)) {
        renewed++;
      } else if (!field.changes.isEmpty() && !isSetUp(field)) {
        kept++;
      }
    }
    return reset != null && renewed > 0 && renewed >= kept;
  }

  /** Whether some code gives a field a value on every path. */
  boolean alwaysWrites(StatementTree code, FieldUse field, Access write) {
    boolean isFresh = write.kind() == Kind.ASSIGN || write.kind() == Kind.OVERWRITE;
    return isFresh
        && setups(type, field, test -> false).renews(code, Subject.of(write.path().getLeaf()));
  }

  static boolean isFlag(FieldUse field) {
    return field.type.has(Trait.BOOLEAN) || field.type.isSubtypeOf("java.lang.Enum");
  }
}
