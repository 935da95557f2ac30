package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * A record component.
 *
 * @param element where an error stands: the field, as javac 17 has no position for the component
 * @param annotated every place to which a compiler may have moved the component's annotations
 */
record Component(
    String name, TypeMirror type, Element element, List<AnnotatedConstruct> annotated) {

  static List<Component> of(TypeElement record) {
    Map<String, VariableElement> fields = new HashMap<>();
    for (VariableElement field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
      fields.put(field.getSimpleName().toString(), field);
    }
    List<Component> components = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      String name = component.getSimpleName().toString();
      Element field = fields.containsKey(name) ? fields.get(name) : component;
      components.add(
          new Component(name, field.asType(), field, List.of(component, field, field.asType())));
    }
    return components;
  }

  boolean isNullable() {
    return annotated.stream().anyMatch(Declarations::isNullable);
  }

  /** The value of {@code @Length}: null without one, and no integer while it is unresolved. */
  @Nullable Object length() {
    return valueOf(Api.LENGTH);
  }

  /** The value of {@code @Inline}, in the same way. It is 0 if no length is given. */
  @Nullable Object inline() {
    return valueOf(Api.INLINE);
  }

  private @Nullable Object valueOf(ClassName annotation) {
    return annotated.stream()
        .map(place -> Declarations.annotationValue(place, annotation, "value"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
