package dev.tenure.checks.javac;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.models.Member;
import dev.tenure.checks.models.Models;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A method or constructor called on a receiver of some static type, and what is said of it. */
public final class MethodInfo implements Callee {
  private static final Declared UNDECLARED = new Declared(Contract.NOTHING, false);

  /** Its place in a {@link MethodTable}. */
  final int index;

  private final Catalog catalog;
  private final ExecutableElement element;
  private final TypeInfo owner;
  private final TypeInfo receiver;
  private final MethodInfo plain;
  private final boolean isConstructor;
  private @Nullable MemberInfo member;
  private @Nullable List<TypeFacts> parameters;
  private @Nullable Boolean functional;
  private @Nullable Declared declared;

  /**
   * What models and annotations say.
   *
   * @param complete whether that is all there is to know, so that the body is not consulted
   */
  public record Declared(Contract contract, boolean complete) {}

  MethodInfo(
      Catalog catalog,
      ExecutableElement element,
      TypeInfo receiver,
      @Nullable MethodInfo plain,
      int index) {
    this.catalog = catalog;
    this.element = element;
    this.owner = plain == null ? receiver : plain.owner;
    this.receiver = receiver;
    this.plain = plain == null ? this : plain;
    this.index = index;
    this.isConstructor = Symbols.isConstructor(element);
  }

  /** The same method as called on its own class. */
  public MethodInfo plain() {
    return plain;
  }

  public ExecutableElement element() {
    return element;
  }

  public Member member() {
    if (member == null) {
      member = new MemberInfo(catalog, element, receiver);
    }
    return member;
  }

  public TypeInfo receiver() {
    return receiver;
  }

  public Declared declared() {
    if (declared == null) {
      List<TypeEntry> entries = isConstructor() ? owner.constructorEntries() : receiver.entries();
      Contract modelled = Models.first(entries, member());
      if (modelled == null && !owner.isFromSource()) {
        modelled = Models.first(catalog.inferredModels().entriesFor(owner.name()), member());
      }
      Contract annotated = AnnotatedContracts.of(catalog, this);
      Contract additions = Models.additions(entries, member());
      if (modelled == null && annotated.isEmpty() && additions.isEmpty()) {
        declared = UNDECLARED;
        return declared;
      }
      // A lender's body shows its bookkeeping, which would only blur what it declares.
      boolean primitive = owner.has(Trait.LENDER) && annotated.touchesLender();
      Contract base = modelled != null ? AnnotatedContracts.beside(modelled, annotated) : annotated;
      Contract contract = RequestSizes.resolve(catalog, this, additions.plus(base));
      declared = new Declared(contract, modelled != null || primitive);
    }
    return declared;
  }

  @Override
  public String name() {
    return member().name();
  }

  @Override
  public TypeInfo owner() {
    return owner;
  }

  @Override
  public List<TypeFacts> parameters() {
    if (parameters == null) {
      parameters = new ArrayList<>();
      for (VariableElement parameter : element.getParameters()) {
        parameters.add(catalog.type(parameter.asType()));
      }
    }
    return parameters;
  }

  @Override
  public TypeInfo result() {
    return isConstructor() ? owner : catalog.type(element.getReturnType());
  }

  @Override
  public List<TypeFacts> thrown() {
    List<TypeFacts> thrown = new ArrayList<>();
    for (TypeMirror type : element.getThrownTypes()) {
      thrown.add(catalog.type(type));
    }
    return thrown;
  }

  @Override
  public boolean isStatic() {
    return Symbols.isStatic(element);
  }

  @Override
  public boolean isOverridable() {
    return !isStatic()
        && !isConstructor()
        && !Symbols.isPrivate(element)
        && !element.getModifiers().contains(Modifier.FINAL)
        && !Objects.requireNonNull(element.getEnclosingElement())
            .getModifiers()
            .contains(Modifier.FINAL);
  }

  @Override
  public boolean isNative() {
    return element.getModifiers().contains(Modifier.NATIVE);
  }

  /** Whether this run of javac compiles a body for it. */
  public boolean hasSource() {
    return owner.isFromSource()
        && !isNative()
        && !element.getModifiers().contains(Modifier.ABSTRACT);
  }

  @Override
  public boolean isConstructor() {
    return isConstructor;
  }

  @Override
  public boolean isFunctional() {
    if (functional == null) {
      functional =
          element.getModifiers().contains(Modifier.ABSTRACT)
              && !owner.has(Trait.LENDER)
              && !owner.has(Trait.CONTAINER)
              && owner.isFunctionalInterface();
    }
    return functional;
  }

  /** For an accessor of a record, the field of that component. */
  public @Nullable VariableElement component() {
    TypeElement type = owner.element();
    if (type != null && type.getKind() == ElementKind.RECORD && element.getParameters().isEmpty()) {
      for (Element member : owner.declared(name())) {
        if (member instanceof VariableElement field && !Symbols.isStatic(field)) {
          return field;
        }
      }
    }
    return null;
  }

  /** The methods that this one overrides, the nearest first. */
  public List<ExecutableElement> overridden() {
    List<ExecutableElement> found = new ArrayList<>();
    TypeElement type = owner.element();
    if (type == null || isStatic() || isConstructor()) {
      return found;
    }
    for (TypeInfo parent : owner.lineage().subList(1, owner.lineage().size())) {
      for (Element candidate : parent.declared(name())) {
        if (candidate instanceof ExecutableElement method
            && catalog.elements().overrides(element, method, type)) {
          found.add(method);
        }
      }
    }
    return found;
  }
}
