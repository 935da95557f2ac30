package dev.tenure.checks.declarations;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.util.TreeScanner;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Compares one method's annotations with its body and with the methods that it overrides.
 *
 * <p>A lender's own methods keep their promises by bookkeeping that no analysis can recognise, so a
 * promise counts as broken only where the body plainly does something else.
 */
final class Contradictions {
  /** A promise, and what is wrong with it or with its absence. */
  record Contradiction(Promise promise, String message) {}

  private final Catalog catalog;
  private final MethodTree tree;
  private final MethodInfo method;
  private final ExecutableElement element;
  private final List<ExecutableElement> overridden;
  private final Set<Promise> written;
  private final Set<Promise> inherited = new LinkedHashSet<>();

  Contradictions(Catalog catalog, MethodTree tree, MethodInfo method, Set<Promise> written) {
    this.catalog = catalog;
    this.tree = tree;
    this.method = method;
    this.element = method.element();
    this.written = written;
    overridden = method.overridden();
    for (ExecutableElement parent : overridden) {
      inherited.addAll(Promise.writtenOn(parent));
    }
  }

  /** Whether any annotation applies, without which nothing can be contradicted. */
  boolean isAnnotated() {
    return !written.isEmpty() || !inherited.isEmpty();
  }

  /** An annotation that callers of the overridden method would need to know of, and do not. */
  @Nullable Contradiction amongAnnotations() {
    for (Promise promise : written) {
      ExecutableElement parent = unawareOf(promise);
      if (parent != null) {
        return unannounced(promise, parent);
      }
    }
    return null;
  }

  /** What the body does in place of an annotation, or beyond those of the overridden method. */
  @Nullable Contradiction inBody(Contract inferred) {
    Set<Promise> possible = Promises.of(inferred, method, false);
    Contradiction wrongLender = wrongLender(possible);
    if (wrongLender != null) {
      return wrongLender;
    }
    for (Promise promise : written) {
      if (!possible.contains(promise) && isPlainlyUnkept(promise)) {
        return new Contradiction(
            promise,
            promise.spelledIn(element)
                + " says that it "
                + promise.deedIn(element)
                + ", but its body never does\n  Remove the annotation, or make the body do it.");
      }
    }
    for (Promise promise : Promises.of(inferred, method, true)) {
      boolean explained =
          promise.is(Promise.LENDS)
              || (promise.target() == Promise.METHOD && promise.is(Promise.RECLAIMS))
              || (promise.target() != Promise.METHOD && isGivenUp(promise.target()));
      ExecutableElement parent = explained ? null : unawareOf(promise);
      if (parent != null && !Promise.writtenOn(parent).isEmpty()) {
        return unannounced(promise, parent);
      }
    }
    return null;
  }

  /** What is freed or reclaimed is the callee's to keep or to end in any way. */
  private boolean isGivenUp(int parameter) {
    return inherited.contains(new Promise(Promise.FREES, parameter))
        || inherited.contains(new Promise(Promise.RECLAIMS, parameter));
  }

  private @Nullable Contradiction wrongLender(Set<Promise> possible) {
    Promise declared = null;
    for (Promise promise :
        written.stream().anyMatch(each -> each.is(Promise.LENDS)) ? written : inherited) {
      if (promise.is(Promise.LENDS)) {
        if (possible.contains(promise)) {
          return null;
        }
        declared = promise;
      }
    }
    for (Promise actual : possible) {
      // A lender may well hand back the very block that it was given, as a realloc does.
      boolean ownBlock =
          method.owner().has(Trait.LENDER)
              && actual.target() != Promise.METHOD
              && !method.parameters().get(actual.target()).has(Trait.LENDER);
      if (declared != null && actual.is(Promise.LENDS) && !ownBlock) {
        return new Contradiction(
            declared,
            (written.contains(declared) ? "" : "the inherited ")
                + declared.spelledIn(element)
                + " says that it "
                + declared.deedIn(element)
                + ", but its body "
                + actual.deedIn(element)
                + "\n  Move the annotation, or borrow from the lender that it names.");
      }
    }
    return null;
  }

  private Contradiction unannounced(Promise promise, ExecutableElement parent) {
    String name = Syntax.nameOf(catalog.ownerOf(parent)) + "." + parent.getSimpleName();
    return new Contradiction(
        promise,
        "this override "
            + promise.deedIn(element)
            + ", which "
            + name
            + " does not declare"
            + "\n  Code that calls it through that type is checked against the wrong contract."
            + "\n  Add @"
            + promise.annotation()
            + " there too, or keep to its contract.");
  }

  /** The nearest overridden method that could declare a promise, if none of them does. */
  private @Nullable ExecutableElement unawareOf(Promise promise) {
    if (inherited.contains(promise)) {
      return null;
    }
    ExecutableElement unaware = null;
    for (ExecutableElement parent : overridden) {
      if (Promises.of(catalog.method(parent).declared().contract(), method, false).contains(promise)
          || (promise.is(Promise.FALLIBLE) && Annotations.returnsNullable(parent))) {
        return null;
      } else if (unaware == null && shouldDeclare(parent, promise)) {
        unaware = parent;
      }
    }
    return unaware;
  }

  /** A general interface, such as {@code AutoCloseable} or a callback, cannot know of loans. */
  private boolean shouldDeclare(ExecutableElement parent, Promise promise) {
    TypeInfo owner = catalog.ownerOf(parent);
    Set<Promise> declared = Promise.writtenOn(parent);
    boolean inSource = Symbols.classFileOf(Objects.requireNonNull(owner.element())) == null;
    if (promise.is(Promise.LENDS)) {
      return declared.stream().anyMatch(each -> each.is(Promise.LENDS))
          || (promise.target() == Promise.METHOD && inSource && owner.has(Trait.LENDER));
    } else if (promise.target() == Promise.METHOD) {
      return !declared.isEmpty()
          || (inSource
              && (promise.is(Promise.FALLIBLE)
                  ? parent.getReturnType().getKind() != TypeKind.TYPEVAR
                  : owner.has(Trait.LENDER)));
    }
    return !declared.isEmpty()
        || (inSource && promise.placeIn(parent).asType().getKind() != TypeKind.TYPEVAR);
  }

  private boolean isPlainlyUnkept(Promise promise) {
    var statements = tree.getBody().getStatements();
    // An empty or throwing body stands in for those of subclasses, and an override may do less.
    if (promise.target() == Promise.METHOD
        || statements.isEmpty()
        || statements.get(0) instanceof ThrowTree
        || !overridden.isEmpty()) {
      return false;
    }
    // Freeing may rightly do nothing with the block, as in a bump allocator.
    return !(promise.is(Promise.FREES) && method.owner().has(Trait.LENDER))
        && isOnlyRead(promise.placeIn(element), promise);
  }

  /** Whether the body does nothing with a parameter but call well-known methods on it. */
  private boolean isOnlyRead(Element parameter, Promise promise) {
    boolean[] onlyRead = {true};
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitMethodInvocation(
          MethodInvocationTree call, @Nullable Void unused) {
        if (Syntax.receiverOf(call) instanceof IdentifierTree receiver
            && parameter.equals(Symbols.of(receiver))
            && Symbols.of(call) instanceof ExecutableElement callee
            && isHarmless(catalog.method(callee, catalog.typeOf(receiver)), promise)) {
          return scan(call.getArguments(), null);
        }
        return super.visitMethodInvocation(call, null);
      }

      @Override
      public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        onlyRead[0] &= !parameter.equals(Symbols.of(name));
        return null;
      }
    }.scan(tree.getBody(), null);
    // A compact constructor keeps its parameters without naming them.
    return onlyRead[0] && !Symbols.assignsFieldsImplicitly(element);
  }

  private static boolean isHarmless(MethodInfo callee, Promise promise) {
    Contract contract = callee.declared().contract();
    boolean givesValue = callee.result().has(Trait.VALUE) || callee.result().has(Trait.INTEGER);
    boolean compiled =
        Symbols.classFileOf(Objects.requireNonNull(callee.owner().element())) != null;
    boolean query = givesValue && callee.element().getReturnType().getKind() != TypeKind.VOID;
    boolean known = callee.declared().complete() || (compiled && query);
    if (promise.is(Promise.LENDS) || promise.is(Promise.RETAINED)) {
      return known && givesValue && !contract.has(Verb.VIEWS) && !contract.has(Verb.LENDS);
    }
    return known
        && (givesValue || contract.has(Verb.LENDS))
        && !contract.has(Verb.CALLS)
        && !contract.has(Verb.PUSHES);
  }
}
