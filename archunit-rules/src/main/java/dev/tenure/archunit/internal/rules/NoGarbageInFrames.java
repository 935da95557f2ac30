package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.garbage.Allocation.Cause;
import dev.tenure.archunit.internal.garbage.ClassPath;
import dev.tenure.archunit.internal.garbage.GarbageSearch;
import dev.tenure.archunit.internal.garbage.GarbageSearch.Garbage;
import dev.tenure.archunit.internal.garbage.Method;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Frames;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.Tenure;
import org.objectweb.asm.tree.AnnotationNode;

/** Frame code makes no garbage. */
public final class NoGarbageInFrames {
  private NoGarbageInFrames() {}

  /** For a JVM whose JIT removes Tenure's refs, handles and views. */
  public static void check(Engine engine, Violations violations) {
    report(engine, /* strict= */ false, violations);
  }

  /** Tenure's refs, handles and views count too. */
  public static void checkStrictly(Engine engine, Violations violations) {
    report(engine, /* strict= */ true, violations);
  }

  private static void report(Engine engine, boolean strict, Violations violations) {
    engine.require(RoleKey.SYSTEM, RoleKey.MODULE, RoleKey.CALLBACK);
    ClassPath classes = new ClassPath(engine.program);
    Frames frames = new Frames(engine, classes);
    GarbageSearch search = new GarbageSearch(classes, frames.roots(), frames);
    violations.examined(search.methodsStartedAt(), "frame method");
    violations.examined(search.methodsFollowed(), "reached method");
    for (Garbage garbage : search.garbage()) {
      Cause cause = garbage.allocation().cause();
      if (strict || cause != Cause.VIEW) {
        violations.add(
            "%s allocates %s%s"
                .formatted(
                    garbage.method(),
                    garbage.allocation().what(),
                    garbage.chain().contains(" -> ") ? ", by " + garbage.chain() + "," : ""),
            garbage.location(),
            cause == Cause.VIEW
                ? "Without escape analysis, as on Android, that is garbage in each frame"
                : "That is garbage in each frame that gets there",
            remedy(cause) + ", or accept it with @AllowsGarbage");
      }
    }
    classes.ownMethods().forEach(method -> hasAReason(method, violations));
    violations.unseen(classes.missing());
  }

  private static void hasAReason(Method method, Violations violations) {
    AnnotationNode annotation = method.annotation(Tenure.ALLOWS_GARBAGE);
    if (annotation != null && String.valueOf(annotation.values.get(1)).isBlank()) {
      violations.add(
          method + " has @AllowsGarbage with no reason",
          method.location(),
          "Nobody can tell later whether the garbage is still harmless",
          "Say why it is");
    }
  }

  private static String remedy(Cause cause) {
    return switch (cause) {
      case OBJECT -> "Keep one in a field and reuse it, take it from a pool";
      case ARRAY -> "Keep the array in a field and reuse it";
      case VARARGS -> "Call an overload with fixed parameters, pass an array that you keep";
      case BOXING -> "Use a primitive type or a collection of primitives";
      case STRING -> "Append to a StringBuilder that you keep";
      case LAMBDA -> "Keep the lambda in a field, let it capture nothing";
      case ITERATOR -> "Loop by index";
      case ENUM_VALUES -> "Keep the result of values() in a static final field";
      case NODE -> "Use a collection that is backed by arrays";
      case CALL -> "Call it once and keep the result, use a form that fills an object of yours";
      case VIEW ->
          "Keep a cursor and reuse it (pool.cursor(), a view's Cursor, a MemoryCursor), call"
              + " pushScope() for push()";
    };
  }
}
