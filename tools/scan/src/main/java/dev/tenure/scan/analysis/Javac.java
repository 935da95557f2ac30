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
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** One run of javac that goes on after any error, and stops before it would write classes. */
final class Javac {
  private static final String OF_THE_CHECKS = "[Tenure] ";

  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-Xmaxwarns",
          String.valueOf(Integer.MAX_VALUE),
          "-Xmaxerrs",
          String.valueOf(Integer.MAX_VALUE),
          "-XDcompilePolicy=simple",
          "--should-stop=ifError=FLOW");

  private final List<JavaFileObject> inputs;
  private final JavacTaskImpl task;
  private final Map<URI, Diagnostic<? extends JavaFileObject>> firstErrors = new HashMap<>();
  private final Set<URI> unparsed = new HashSet<>();
  private final Set<CompilationUnitTree> crashed = new HashSet<>();
  private final List<String> notices = new ArrayList<>();
  private @Nullable String refusal;

  Javac(JavaFileManager files, List<JavaFileObject> inputs) {
    this.inputs = inputs;
    task =
        (JavacTaskImpl)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    Writer.nullWriter(), files, this::note, OPTIONS, null, List.of(emptyFile()));
  }

  /** A task compiles every file that it is given, even a broken one, so it gets only this. */
  private static JavaFileObject emptyFile() {
    return new SimpleJavaFileObject(URI.create("empty:/Empty.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return "";
      }
    };
  }

  private void note(Diagnostic<? extends JavaFileObject> diagnostic) {
    boolean isError = diagnostic.getKind() == Diagnostic.Kind.ERROR;
    if (String.valueOf(diagnostic.getCode()).endsWith(".proc.messager")) {
      String message = diagnostic.getMessage(Locale.ROOT).replace(OF_THE_CHECKS, "");
      if (isError) {
        refusal = message;
      } else {
        notices.add(message);
      }
    } else if (isError && diagnostic.getSource() != null) {
      firstErrors.putIfAbsent(diagnostic.getSource().toUri(), diagnostic);
    }
  }

  /**
   * Gives every tree its types. A file with a syntax error is left out, since the parser's guess at
   * it could mislead the checks. Its classes are then as unknown as those of a missing library.
   */
  List<CompilationUnitTree> attribute(Consumer<String> progress) throws IOException {
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    JavaCompiler compiler = JavaCompiler.instance(context());
    compiler.keepComments = false;
    for (int i = 0; i < inputs.size(); i++) {
      progress.accept("Parsing: " + (i + 1) + " of " + inputs.size() + " files");
      CompilationUnitTree unit = parse(compiler, inputs.get(i));
      if (unit != null) {
        units.add(unit);
      }
    }
    task.enter(units);
    attributeClasses(compiler, progress);
    units.removeAll(crashed);
    return units;
  }

  private @Nullable CompilationUnitTree parse(JavaCompiler compiler, JavaFileObject input) {
    CompilationUnitTree unit;
    try {
      unit = compiler.parse(input);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return null;
    }
    if (firstErrors.containsKey(input.toUri())) {
      unparsed.add(input.toUri());
      return null;
    }
    return unit;
  }

  /** One class at a time, because javac itself may crash on broken code. */
  private void attributeClasses(JavaCompiler compiler, Consumer<String> progress) {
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

  boolean hasSyntaxError(URI file) {
    return unparsed.contains(file);
  }

  /** The line and the text of the first error in a file that has one. */
  String firstErrorIn(URI file) {
    Diagnostic<? extends JavaFileObject> error = Objects.requireNonNull(firstErrors.get(file));
    String cause = error.getMessage(Locale.ROOT).lines().limit(2).collect(Collectors.joining(","));
    return error.getLineNumber() + ": " + cause.replaceAll(" +", " ");
  }

  /** What the checks had to say of models, beside their findings. */
  List<String> notices() {
    return notices;
  }

  /** Throws if the checks have refused an option or a model. */
  void requireConfigured() {
    if (refusal != null) {
      throw new ScanException(refusal);
    }
  }
}
