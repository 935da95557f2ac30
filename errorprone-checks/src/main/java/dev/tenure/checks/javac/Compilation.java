package dev.tenure.checks.javac;

import com.google.errorprone.ErrorProneFlags;
import com.google.errorprone.VisitorState;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Options;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.ModelParser;
import dev.tenure.checks.models.Models;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;

/** What all the checks share during one run of javac. */
public final class Compilation {
  private final Catalog catalog;
  private final Context context;
  private final ErrorProneFlags flags;
  private final Map<CompilationUnitTree, Source> sources = new HashMap<>();
  private final List<TypeEntry> entries = new ArrayList<>();
  private final Map<Class<?>, Object> parts = new HashMap<>();

  private Compilation(VisitorState state) {
    context = state.context;
    flags = state.errorProneOptions().getFlags();
    JavacTask task = Objects.requireNonNull(context.get(JavacTask.class));
    Trees trees = Trees.instance(task);
    try {
      for (String file : flags.getListOrEmpty("Tenure:Models")) {
        entries.addAll(ModelParser.read(file));
      }
    } catch (BadFileException e) {
      CompilationUnitTree unit = state.getPath().getCompilationUnit();
      trees.printMessage(Diagnostic.Kind.ERROR, "[Tenure] " + e.getMessage(), unit, unit);
    }
    List<String> subsystems = new ArrayList<>();
    for (String name : flags.getListOrEmpty("Tenure:Subsystems")) {
      subsystems.add(Models.normalise(name));
    }
    entries.add(new TypeEntry("", 0, subsystems, Trait.SUBSYSTEM.bit(), List.of(), List.of()));
    entries.addAll(Models.builtIn());
    catalog = new Catalog(task.getElements(), task.getTypes(), trees, new Models(entries));
  }

  public static Compilation of(VisitorState state) {
    Compilation known = state.context.get(Compilation.class);
    if (known == null) {
      known = new Compilation(state);
      state.context.put(Compilation.class, known);
    }
    return known;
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

  public ErrorProneFlags flags() {
    return flags;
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
