package dev.tenure.processor;

import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The member that keeps a component from being flattened. */
final class NotFlat extends Exception {
  private static final long serialVersionUID = 1L;

  private final boolean isSubject;

  NotFlat(List<String> path, String problem) {
    this(path, problem, false);
  }

  private NotFlat(List<String> path, String problem, boolean isSubject) {
    super(String.join(".", path) + " " + problem, null, false, false);
    this.isSubject = isSubject;
  }

  static NotFlat reference(List<String> path, TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY
        && ((ArrayType) type).getComponentType().getKind().isPrimitive()) {
      return new NotFlat(path, "is an array of no fixed length. Give it a @Length.");
    }
    return new NotFlat(
        path,
        "has the type "
            + type
            + ", which is not flat. A struct holds primitives, enums, handles, flat types and"
            + " @Length arrays of primitives; keep the object elsewhere and store its handle or"
            + " index.");
  }

  static NotFlat cycle(List<String> path, TypeElement record, boolean isSubject) {
    return new NotFlat(
        path,
        "makes " + record.getSimpleName() + " contain itself. Store a handle or an index instead.",
        isSubject);
  }

  /** Whether the member is the annotated record again. */
  boolean isSubject() {
    return isSubject;
  }

  String describe(Subject subject) {
    return subject.name().simpleName() + "." + getMessage();
  }
}
