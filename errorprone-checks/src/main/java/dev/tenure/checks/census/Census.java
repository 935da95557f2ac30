package dev.tenure.checks.census;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.MethodTable;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The bodies of some source files, and the calls and fields that tie them together. */
public final class Census {
  private final Catalog catalog;
  private final List<Code> all = new ArrayList<>();
  private final Map<TypeInfo, List<Code>> byType = new LinkedHashMap<>();
  private final Map<TypeInfo, List<TypeInfo>> subtypes = new HashMap<>();
  private final MethodTable<Code> byMethod = new MethodTable<>();
  private final MethodTable<List<Call>> calls = new MethodTable<>();
  private final MethodTable<List<Code>> overriders = new MethodTable<>();
  private final MethodTable<List<Call>> virtualCalls = new MethodTable<>();
  private final Map<VariableElement, List<Code>> accessors = new HashMap<>();
  private final Map<ClassTree, Call> tasks = new HashMap<>();
  private final Map<String, Set<CompilationUnitTree>> unresolvedNames = new HashMap<>();

  public Census(Compilation compilation, List<CompilationUnitTree> files) {
    this.catalog = compilation.catalog();
    for (CompilationUnitTree file : files) {
      for (Tree declaration : file.getTypeDecls()) {
        if (declaration instanceof ClassTree type) {
          add(compilation.source(file), type);
        }
      }
    }
  }

  /** Adds a class and those in it, unless javac has not worked out its types. */
  boolean add(Source source, ClassTree tree) {
    if (!(Symbols.of(tree) instanceof TypeElement element) || !Symbols.isAttributed(element)) {
      return false;
    }
    TypeInfo type = catalog.type(element);
    List<Code> bodies = new ArrayList<>();
    if (byType.putIfAbsent(type, bodies) != null) {
      return true;
    }
    for (TypeInfo parent : type.lineage()) {
      if (!parent.equals(type)) {
        subtypes.computeIfAbsent(parent, key -> new ArrayList<>()).add(type);
      }
    }
    bodies.add(new Code(source, tree, type, null, null));
    for (Tree member : tree.getMembers()) {
      if (member instanceof ClassTree nested) {
        add(source, nested);
      } else if (member instanceof MethodTree method
          && method.getBody() != null
          && Symbols.of(method) instanceof ExecutableElement declared) {
        MethodInfo info = catalog.method(declared);
        Code code = new Code(source, tree, type, method, info);
        byMethod.put(info, code);
        bodies.add(code);
      }
    }
    for (Code code : bodies) {
      all.add(code);
      scan(code);
    }
    return true;
  }

  private void scan(Code code) {
    CodeScanner scanner = new CodeScanner(this, catalog, code);
    try {
      if (code.tree != null) {
        scanner.scan(code.tree.getBody(), null);
      }
      TypeElement type = code.type.element();
      if (code.isConstructor() && type != null && type.getKind() == ElementKind.RECORD) {
        scanner.mentionComponentsOf(type);
      }
      if (code.tree == null || code.isConstructor()) {
        for (Tree member : code.owner.getMembers()) {
          if (initialises(member, code.isStatic())) {
            scanner.scan(member, null);
          }
        }
      }
    } catch (StackOverflowError nestedTooDeeply) {
      code.hasBlindSpot = true;
    }
  }

  private static boolean initialises(Tree member, boolean statics) {
    if (member instanceof BlockTree block) {
      return block.isStatic() == statics;
    }
    return Symbols.of(member) instanceof VariableElement field
        && Symbols.isStatic(field) == statics;
  }

  void noteCall(MethodInfo callee, Call call) {
    List<Call> known = calls.get(callee.plain());
    if (known == null) {
      known = new ArrayList<>(2);
      calls.put(callee.plain(), known);
    }
    known.add(call);
  }

  void noteTask(ClassTree runnable, Call start) {
    tasks.put(runnable, start);
  }

  /** For the {@code run} of an anonymous class, the place that has it run once. */
  @Nullable Call startOf(Code code) {
    return code.name().equals("run") ? tasks.get(code.owner) : null;
  }

  void noteAccess(VariableElement field, Code code) {
    accessors.computeIfAbsent(field, key -> new ArrayList<>(2)).add(code);
  }

  void noteUnresolved(String name, Code code) {
    unresolvedNames.computeIfAbsent(name, key -> new HashSet<>()).add(code.source.unit());
  }

  public List<Code> all() {
    return all;
  }

  /** The bodies that a class declares; none if it is compiled. */
  public List<Code> in(TypeInfo type) {
    return byType.getOrDefault(type, List.of());
  }

  public boolean has(TypeInfo type) {
    return byType.containsKey(type);
  }

  public @Nullable Code of(MethodInfo method) {
    return byMethod.get(method.plain());
  }

  /** The source classes below a type, at any depth. */
  public List<TypeInfo> subtypesOf(TypeInfo type) {
    return subtypes.getOrDefault(type, List.of());
  }

  public List<Code> accessorsOf(VariableElement field) {
    return accessors.getOrDefault(field, List.of());
  }

  /** Whether the name of a field stands, unresolved, where it may mean that field. */
  public boolean isUnresolvedSomewhere(VariableElement field) {
    Set<CompilationUnitTree> files =
        unresolvedNames.getOrDefault(field.getSimpleName().toString(), Set.of());
    return Symbols.isPrivate(field)
        ? files.contains(in(catalog.ownerOf(field)).get(0).source.unit())
        : !files.isEmpty();
  }

  /** The calls that may run a body: of its method, and of the methods that it overrides. */
  public List<Call> callsOf(Code code) {
    MethodInfo method = code.method;
    if (method == null) {
      return List.of();
    }
    List<Call> found = virtualCalls.get(method);
    if (found == null) {
      found = new ArrayList<>(Objects.requireNonNullElse(calls.get(method), List.of()));
      for (ExecutableElement overridden : method.overridden()) {
        found.addAll(Objects.requireNonNullElse(calls.get(catalog.method(overridden)), List.of()));
      }
      virtualCalls.put(method, found);
    }
    return found;
  }

  /** Whether a body overrides a compiled method, so that a library may call it. */
  public boolean isCallback(Code code) {
    if (code.method != null) {
      for (ExecutableElement overridden : code.method.overridden()) {
        if (!has(catalog.ownerOf(overridden))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The bodies that override a method. */
  public List<Code> overridersOf(MethodInfo method) {
    List<Code> found = overriders.get(method.plain());
    if (found == null) {
      found = new ArrayList<>(0);
      if (!method.isStatic() && !method.isConstructor()) {
        for (TypeInfo type : subtypesOf(method.owner())) {
          Code code = overriderIn(type, method);
          if (code != null) {
            found.add(code);
          }
        }
      }
      overriders.put(method.plain(), found);
    }
    return found;
  }

  /** The source body that a call runs on an object of exactly this class, if there is one. */
  public @Nullable Code dispatch(MethodInfo method, TypeInfo type) {
    for (TypeInfo declaring : type.lineage()) {
      Code code = declaring.equals(method.owner()) ? of(method) : overriderIn(declaring, method);
      if (code != null) {
        return code;
      }
    }
    return null;
  }

  private @Nullable Code overriderIn(TypeInfo type, MethodInfo method) {
    TypeElement element = type.element();
    for (Code code : in(type)) {
      if (code.method != null
          && element != null
          && code.method.element().getSimpleName().equals(method.element().getSimpleName())
          && catalog.elements().overrides(code.method.element(), method.element(), element)) {
        return code;
      }
    }
    return null;
  }
}
