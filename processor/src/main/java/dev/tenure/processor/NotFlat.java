package dev.tenure.processor;

import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** The member that keeps a component from being flattened. */
final class NotFlat extends Exception {
  private static final long serialVersionUID = 1L;

  private final boolean isSubject;
  private final String inPool;

  NotFlat(List<String> path, String problem) {
    this(path, problem, problem, false);
  }

  private NotFlat(List<String> path, String problem, String inPool, boolean isSubject) {
    super(String.join(".", path) + " " + problem, null, false, false);
    this.isSubject = isSubject;
    this.inPool = String.join(".", path) + " " + inPool;
  }

  static NotFlat reference(List<String> path, TypeMirror type) {
    return new NotFlat(
        path,
        "has the type "
            + type
            + ", which is not flat. A struct holds primitives, enums, handles, flat types, matrices"
            + " and @Length arrays of those; keep the object elsewhere and store its handle or"
            + " index.",
        "has the type "
            + type
            + ", which @Inline cannot store by value here. It takes matrices and quaternions of"
            + " JOML, libGDX and jMonkeyEngine, flat types, and arrays of a given length of those,"
            + " primitives, enums or handles, none of them @Nullable.",
        false);
  }

  static NotFlat noLength(List<String> path) {
    return new NotFlat(
        path,
        "is an array of no fixed length. Give it a @Length.",
        "is an array of no fixed length. Give one, as in @Inline(4).",
        false);
  }

  static NotFlat cycle(List<String> path, TypeElement record, boolean isSubject) {
    String problem =
        "makes " + record.getSimpleName() + " contain itself. Store a handle or an index instead.";
    return new NotFlat(path, problem, problem, isSubject);
  }

  /** Whether the member is the annotated record again. */
  boolean isSubject() {
    return isSubject;
  }

  /** The problem as it is put to a pool that was asked to store the member by value. */
  String describeInline(Subject subject) {
    return subject.name().simpleName() + "." + inPool;
  }

  String describe(Subject subject) {
    return subject.name().simpleName() + "." + getMessage();
  }
}
