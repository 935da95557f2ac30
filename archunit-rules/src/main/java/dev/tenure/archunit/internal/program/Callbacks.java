package dev.tenure.archunit.internal.program;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The methods of a class that code outside the program may call once it has an instance. */
public final class Callbacks {
  private final Program program;
  private final Predicate<String> framework;
  private final Map<String, List<Routine>> cache = new HashMap<>();

  /**
   * Takes every override of a library's method for a callback.
   *
   * @param framework types whose methods are callbacks even if they belong to the program
   */
  public Callbacks(Program program, Predicate<String> framework) {
    this.program = program;
    this.framework = framework;
  }

  public List<Routine> of(String type) {
    return cache.computeIfAbsent(
        type,
        unused ->
            program.virtualRoutines(type).stream()
                .filter(routine -> isCallback(type, routine))
                .toList());
  }

  private boolean isCallback(String type, Routine routine) {
    Types types = program.types();
    for (String supertype : types.hierarchy(type)) {
      // Where only the name is known, any method may be an override.
      boolean opaque = !types.isResolved(supertype) && !supertype.equals("java.lang.Object");
      if ((!program.contains(supertype) || framework.test(supertype))
          && (opaque || types.declared(supertype, routine.name(), routine.descriptor()) != null)) {
        return true;
      }
    }
    return hasRuntimeAnnotation(routine);
  }

  /** An event bus or an injector finds its methods by annotation. */
  private boolean hasRuntimeAnnotation(Routine routine) {
    var method = program.types().declared(routine.owner(), routine.name(), routine.descriptor());
    return method != null
        && method.getAnnotations().stream()
            .map(annotation -> annotation.getRawType())
            .anyMatch(Callbacks::isVisibleAtRunTime);
  }

  private static boolean isVisibleAtRunTime(JavaClass annotation) {
    return !annotation.getName().startsWith("java.lang.")
        && annotation
            .tryGetAnnotationOfType("java.lang.annotation.Retention")
            .flatMap(retention -> retention.get("value"))
            .filter(policy -> policy.toString().endsWith("RUNTIME"))
            .isPresent();
  }
}
