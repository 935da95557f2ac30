package dev.tenure.archunit;

import com.tngtech.archunit.core.domain.JavaClasses;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.FrameMethod;
import dev.tenure.archunit.internal.roles.Selector;
import java.lang.ref.SoftReference;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sees an import as the described engine, once for all rules that are checked on it in a row. */
final class Analysis {
  private record Analysed(JavaClasses classes, Engine engine) {}

  private final List<Selector> selectors;
  private final Set<String> updateMethods;
  private final Set<FrameMethod> frameMethods;
  private SoftReference<@Nullable Analysed> last = new SoftReference<>(null);

  Analysis(
      List<Selector> selectors, Set<String> updateMethods, Collection<FrameMethod> frameMethods) {
    this.selectors = List.copyOf(selectors);
    this.updateMethods = new TreeSet<>(updateMethods);
    this.frameMethods = Set.copyOf(frameMethods);
  }

  <T> T ask(JavaClasses classes, Function<Engine, T> question) {
    Engine engine = engineOf(classes);
    // Tests may run in parallel, and an engine fills its caches as it is asked.
    synchronized (engine) {
      return question.apply(engine);
    }
  }

  // Two imports are equal if they have the same class names, whatever is in the classes.
  @SuppressWarnings("ReferenceEquality")
  private synchronized Engine engineOf(JavaClasses classes) {
    Analysed analysed = last.get();
    if (analysed == null || analysed.classes() != classes) {
      analysed =
          new Analysed(
              classes, new Engine(List.copyOf(classes), selectors, updateMethods, frameMethods));
      last = new SoftReference<>(analysed);
    }
    return analysed.engine();
  }
}
