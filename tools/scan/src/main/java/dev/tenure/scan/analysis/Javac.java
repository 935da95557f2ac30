package dev.tenure.scan.analysis;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.api.JavacTaskImpl;
import com.sun.tools.javac.code.DeferredCompletionFailureHandler;
import com.sun.tools.javac.comp.AttrContext;
import com.sun.tools.javac.comp.Env;
import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import dev.tenure.scan.sources.ScanException;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** One run of javac that goes on after any error, and stops before it would write classes. */
final class Javac {
  private static final String OF_THE_CHECKS = "[Tenure] ";

  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-nowarn",
          "-Xlint:none",
          "-Xmaxerrs",
          String.valueOf(Integer.MAX_VALUE),
          "-XDcompilePolicy=simple",
          "--should-stop=ifError=FLOW");

  private final JavacTaskImpl task;
  private final Map<URI, Diagnostic<? extends JavaFileObject>> firstErrors = new HashMap<>();
  private final Map<URI, String> syntaxErrors = new HashMap<>();
  private final Set<CompilationUnitTree> crashed = new HashSet<>();
  private @Nullable String refusal;

  Javac(JavaFileManager files, List<JavaFileObject> inputs) {
    task =
        (JavacTaskImpl)
            ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), files, this::note, OPTIONS, null, inputs);
  }

  private void note(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
      return;
    }
    if ("compiler.err.proc.messager".equals(diagnostic.getCode())) {
      refusal = diagnostic.getMessage(Locale.ROOT).replace(OF_THE_CHECKS, "");
    } else if (diagnostic.getSource() != null) {
      firstErrors.putIfAbsent(diagnostic.getSource().toUri(), diagnostic);
    }
  }

  /**
   * Gives every tree its types. A file with a syntax error is left out, since the parser's guess at
   * it could mislead the checks. Its classes are then as unknown as those of a missing library.
   */
  List<CompilationUnitTree> attribute(Consumer<String> progress) throws IOException {
    progress.accept("Parsing");
    List<CompilationUnitTree> units = new ArrayList<>();
    for (CompilationUnitTree unit : task.parse()) {
      URI file = unit.getSourceFile().toUri();
      Diagnostic<? extends JavaFileObject> error = firstErrors.get(file);
      if (error == null) {
        units.add(unit);
      } else {
        String cause = error.getMessage(Locale.ROOT).lines().findFirst().orElse("");
        syntaxErrors.put(file, error.getLineNumber() + ": " + cause);
      }
    }
    if (!units.isEmpty()) {
      task.enter(units);
      attributeClasses(progress);
    }
    units.removeAll(crashed);
    return units;
  }

  /** One class at a time, because javac itself may crash on broken code. */
  private void attributeClasses(Consumer<String> progress) {
    JavaCompiler compiler = JavaCompiler.instance(context());
    DeferredCompletionFailureHandler failures =
        DeferredCompletionFailureHandler.instance(context());
    DeferredCompletionFailureHandler.Handler before =
        failures.setHandler(failures.javacCodeHandler);
    int all = compiler.todo.size();
    for (int done = 1; !compiler.todo.isEmpty(); done++) {
      progress.accept("Resolving names: " + done + " of " + all + " classes");
      Env<AttrContext> type = compiler.todo.remove();
      try {
        compiler.attribute(type);
        if (!hasErrors(type.toplevel)) {
          compiler.flow(type);
        }
      } catch (RuntimeException | AssertionError | StackOverflowError e) {
        crashed.add(type.toplevel);
      }
    }
    failures.setHandler(before);
  }

  Context context() {
    return task.getContext();
  }

  boolean hasErrors(CompilationUnitTree unit) {
    return firstErrors.containsKey(unit.getSourceFile().toUri());
  }

  /** The line and the text of a file's first syntax error. */
  @Nullable String syntaxErrorIn(URI file) {
    return syntaxErrors.get(file);
  }

  /** Throws if the checks have refused an option or a model. */
  void requireConfigured() {
    if (refusal != null) {
      throw new ScanException(refusal);
    }
  }
}
