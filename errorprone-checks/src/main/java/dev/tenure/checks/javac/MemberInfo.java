package dev.tenure.checks.javac;

import dev.tenure.checks.models.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A field, method or constructor, reached through a receiver of some static type. */
public final class MemberInfo implements Member {
  private final Catalog catalog;
  private final Element element;
  private final TypeInfo receiver;
  private final String name;
  private final boolean isField;
  private final boolean isStatic;

  public MemberInfo(Catalog catalog, Element element, TypeInfo receiver) {
    this.catalog = catalog;
    this.element = element;
    this.receiver = receiver;
    this.isField = !(element instanceof ExecutableElement);
    this.isStatic = Symbols.isStatic(element);
    this.name = Symbols.isConstructor(element) ? CONSTRUCTOR : element.getSimpleName().toString();
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String ownerName() {
    return catalog.ownerOf(element).name();
  }

  @Override
  public List<Member> setters() {
    List<Member> setters = new ArrayList<>();
    for (Element sibling :
        Objects.requireNonNull(element.getEnclosingElement()).getEnclosedElements()) {
      if (sibling.getKind() == ElementKind.METHOD) {
        Member setter = new MemberInfo(catalog, sibling, receiver);
        if (setter.parameterCount() == 1
            && !setter.isStatic()
            && setter.result().typeName().equals(result().typeName())) {
          setters.add(setter);
        }
      }
    }
    return setters;
  }

  @Override
  public boolean isField() {
    return isField;
  }

  @Override
  public boolean isStatic() {
    return isStatic;
  }

  @Override
  public int parameterCount() {
    return element instanceof ExecutableElement method ? method.getParameters().size() : 0;
  }

  @Override
  public Slot parameter(int index) {
    VariableElement parameter = ((ExecutableElement) element).getParameters().get(index);
    return new TypedSlot(parameter, catalog.type(parameter.asType()), receiver);
  }

  @Override
  public Slot result() {
    TypeMirror type =
        element instanceof ExecutableElement method ? method.getReturnType() : element.asType();
    return new TypedSlot(element, catalog.type(type), receiver);
  }

  private record TypedSlot(Element annotated, TypeInfo type, TypeInfo receiver) implements Slot {
    @Override
    public String typeName() {
      return type.name();
    }

    @Override
    public boolean isPrimitive() {
      return type.element() == null && !type.name().endsWith("]");
    }

    @Override
    public boolean isSubtypeOf(String typeName) {
      return type.isSubtypeOf(typeName);
    }

    @Override
    public boolean fitsReceiver() {
      return receiver.isSubtypeOf(type) && type.lineage().size() > 1;
    }

    @Override
    public @Nullable String annotationValue(String annotationName) {
      AnnotationMirror annotation = Annotations.find(annotated, annotationName);
      return annotation == null ? null : Annotations.valueOf(annotation);
    }
  }
}
