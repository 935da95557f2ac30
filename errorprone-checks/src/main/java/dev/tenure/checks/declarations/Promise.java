package dev.tenure.checks.declarations;

import dev.tenure.checks.javac.Annotations;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * What one lifetime annotation says, or would say, of a method.
 *
 * @param target the index of a parameter, or {@link #METHOD}
 */
record Promise(String annotation, int target) {
  static final int METHOD = -1;
  static final String LENDS = "Lends";
  static final String RECLAIMS = "Reclaims";
  static final String FREES = "Frees";
  static final String RETAINED = "Retained";
  static final String FALLIBLE = "Fallible";

  private static final List<String> ON_METHODS = List.of(LENDS, RECLAIMS, FALLIBLE);
  private static final List<String> ON_PARAMETERS = List.of(LENDS, RECLAIMS, FREES, RETAINED);

  boolean is(String name) {
    return annotation.equals(name);
  }

  Element placeIn(ExecutableElement method) {
    return target == METHOD ? method : method.getParameters().get(target);
  }

  /** What it is about, for messages. */
  String subjectIn(ExecutableElement method) {
    return target == METHOD ? "its receiver" : "'" + placeIn(method).getSimpleName() + "'";
  }

  /** What a method that keeps it does, for messages. */
  String deedIn(ExecutableElement method) {
    return switch (annotation) {
      case LENDS -> "returns a loan of " + subjectIn(method);
      case RECLAIMS -> "reclaims the loans of " + subjectIn(method);
      case FREES -> "frees " + subjectIn(method);
      case RETAINED -> "keeps " + subjectIn(method);
      default -> "may return a failed allocation";
    };
  }

  /** The annotation and where it stands, for messages. */
  String spelledIn(ExecutableElement method) {
    return "@" + annotation + " on " + (target == METHOD ? "the method" : subjectIn(method));
  }

  /** The annotations that stand on this very declaration. */
  static Set<Promise> writtenOn(ExecutableElement method) {
    Set<Promise> written = new LinkedHashSet<>();
    for (int target = METHOD; target < method.getParameters().size(); target++) {
      Element place = target == METHOD ? method : method.getParameters().get(target);
      for (String annotation : target == METHOD ? ON_METHODS : ON_PARAMETERS) {
        if (Annotations.has(place, annotation)) {
          written.add(new Promise(annotation, target));
        }
      }
    }
    return written;
  }
}
