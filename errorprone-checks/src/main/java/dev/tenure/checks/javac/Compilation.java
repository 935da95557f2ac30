package dev.tenure.checks.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import dev.tenure.checks.baseline.Baseline;
import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.Models;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.ModuleElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** What all the checks share during one run of javac. */
public final class Compilation {
  private final Context context;
  private final Map<CompilationUnitTree, Source> sources = new HashMap<>();
  private final List<TypeEntry> entries = new ArrayList<>();
  private final Map<Class<?>, Object> parts = new HashMap<>();
  private final JavacTask task;
  private final @Nullable ModuleElement unnamedModule;
  private Catalog catalog;
  private Settings settings = Settings.DEFAULT;
  private @Nullable Baseline baseline;
  private @Nullable BaselineWriter writer;
  private boolean misconfigured;

  private Compilation(Context context, CompilationUnitTree first, Host host) {
    this.context = context;
    task = Objects.requireNonNull(context.get(JavacTask.class));
    unnamedModule = Symbols.unnamedModuleOf(first);
    Log log = Log.instance(context);
    try {
      String plugins = Options.instance(context).get("-Xplugin:");
      settings = Settings.parse(host.options(), plugins == null ? "" : plugins);
      UserModels models = new UserModels(settings, files(), notices());
      catalog = catalogOf(models.entries());
      models.requireMatches(catalog);
      String file = settings.baseline();
      if (file != null && settings.writeBaseline()) {
        writer = new BaselineWriter(file, host, log);
        listen(writer);
      } else if (file != null) {
        baseline = Baseline.read(file);
      }
    } catch (BadFileException e) {
      fail(log, e);
      misconfigured = true;
      catalog = catalogOf(List.of());
    }
  }

  private Catalog catalogOf(List<TypeEntry> usersModels) {
    entries.clear();
    entries.addAll(usersModels);
    entries.add(
        new TypeEntry("", 0, settings.subsystems(), Trait.SUBSYSTEM.bit(), List.of(), List.of()));
    entries.addAll(Models.builtIn());
    return new Catalog(
        task.getElements(),
        task.getTypes(),
        Trees.instance(task),
        new Models(entries),
        unnamedModule);
  }

  /** Reports an error that no source file is to blame for. */
  static void fail(Log log, BadFileException cause) {
    log.error("proc.messager", "[Tenure] " + cause.getMessage());
  }

  /** The compilation that a file belongs to. The first call reads the host's options. */
  public static Compilation of(Context context, CompilationUnitTree file, Host host) {
    Compilation known = context.get(Compilation.class);
    if (known == null) {
      known = new Compilation(context, file, host);
      context.put(Compilation.class, known);
    }
    return known;
  }

  /** Notes that a check looks at a file, so that a baseline being written drops its old entries. */
  public void enter(CompilationUnitTree file) {
    if (writer != null) {
      writer.checked(source(file));
    }
  }

  /**
   * Runs an analysis without javac's warnings about the class files that it loads. The build may
   * never have needed those classes, and under {@code -Werror} it would fail on them.
   */
  public <T> T quietly(Function<Compilation, T> analysis) {
    Log log = Log.instance(context);
    Log.DiagnosticHandler handler =
        log.new DeferredDiagnosticHandler(Compilation::isAboutClassFile);
    try {
      return analysis.apply(this);
    } finally {
      log.popDiagnosticHandler(handler);
    }
  }

  private static boolean isAboutClassFile(JCDiagnostic diagnostic) {
    JavaFileObject file = diagnostic.getSource();
    return diagnostic.getKind() != Diagnostic.Kind.ERROR
        && file != null
        && file.getKind() == JavaFileObject.Kind.CLASS;
  }

  public Settings settings() {
    return settings;
  }

  /**
   * Whether a finding is kept from the user: the baseline accepts it or is being written, or the
   * configuration is at fault, and that error is to stand alone. Ask once for each finding.
   */
  public boolean absorbs(String check, TreePath at) {
    if (baseline == null && writer == null) {
      return misconfigured;
    }
    Entry finding = Fingerprints.of(check, at, source(at.getCompilationUnit()), catalog);
    if (writer != null) {
      writer.add(finding);
    }
    return baseline == null || baseline.accept(finding);
  }

  public Catalog catalog() {
    return catalog;
  }

  /** Whether a model entry of some kind names a class that this compilation has. */
  public boolean hasModelledType(Predicate<TypeEntry> kind) {
    for (TypeEntry entry : entries) {
      if (kind.test(entry)) {
        for (String name : entry.names()) {
          if (name.endsWith("*") || catalog.typeNamed(name) != null) {
            return true;
          }
        }
      }
    }
    return false;
  }

  public Notices notices() {
    return new Notices(Log.instance(context));
  }

  /** Tells a listener of javac's progress from now on. */
  public void listen(TaskListener listener) {
    task.addTaskListener(listener);
  }

  Context context() {
    return context;
  }

  public JavaFileManager files() {
    return context.get(JavaFileManager.class);
  }

  /** Whether every source file is attributed, and none yet rewritten, when the checks run. */
  public boolean seesAllSources() {
    return "simple".equals(Options.instance(context).get("compilePolicy"));
  }

  public Source source(CompilationUnitTree unit) {
    return sources.computeIfAbsent(unit, u -> new Source(u, catalog.trees()));
  }

  /** The one instance of a class that a later package keeps for the whole run. */
  public <T> T part(Class<T> type, Function<Compilation, T> factory) {
    Object known = parts.get(type);
    if (known == null) {
      known = factory.apply(this);
      parts.put(type, known);
    }
    return type.cast(known);
  }
}
