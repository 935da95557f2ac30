package dev.tenure.archunit.internal.roles;

import dev.tenure.archunit.internal.garbage.ClassPath;
import dev.tenure.archunit.internal.garbage.Limits;
import dev.tenure.archunit.internal.garbage.Method;
import dev.tenure.archunit.internal.program.Routine;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says where frame code begins, and where the search for its garbage ends. */
public final class Frames implements Limits {
  /** The methods by which a framework runs a frame, in the types that the user names. */
  private static final Set<String> USUAL = Set.of("render", "act", "draw", "update");

  private final Engine engine;
  private final ClassPath classes;
  private final Map<String, Set<String>> updates = new HashMap<>();
  private final Set<String> callbackNames = new HashSet<>(USUAL);
  private final Map<String, Boolean> libraries = new HashMap<>();
  private final Map<Method, Boolean> accepted = new HashMap<>();

  public Frames(Engine engine, ClassPath classes) {
    this.engine = engine;
    this.classes = classes;
    for (Routine body : Systems.bodiesIn(engine)) {
      updates
          .computeIfAbsent(body.owner(), unused -> new HashSet<>())
          .add(body.name() + body.descriptor());
    }
    engine.frameMethods.forEach(callback -> callbackNames.add(callback.name()));
  }

  /** The program's methods that are called each frame, or that promise to make no garbage. */
  public List<Method> roots() {
    return classes.ownMethods().stream().filter(this::isRoot).toList();
  }

  @Override
  public boolean accepts(Method method) {
    return accepted.computeIfAbsent(
        method,
        unused ->
            method.host().annotation(Tenure.ALLOWS_GARBAGE) != null
                || isBelowTheEngine(method.ownerName()));
  }

  /**
   * A framework's binding to the driver, and the like, is the backend's choice and not the game's.
   */
  private boolean isBelowTheEngine(String type) {
    return Presets.NOT_FOLLOWED.contains(type)
        || (isOfAFramework(type)
            && engine.types.hierarchy(type).stream()
                .anyMatch(each -> engine.roles.is(RoleKey.GPU_API, each)));
  }

  private static boolean isOfAFramework(String type) {
    return Presets.FRAMEWORKS.stream().anyMatch(type::startsWith);
  }

  @Override
  public boolean sumsUp(String type) {
    return Tenure.owns(type) || Presets.LOADERS.contains(type);
  }

  /**
   * A library's listener, such as that of a click, or a callback such as {@code Screen.show()} or
   * {@code Actor.setStage()}. The conditions under which a framework calls those cannot be seen.
   */
  @Override
  public boolean isEvent(Method method) {
    String type = method.ownerName();
    if (!method.isOfAnInterface()) {
      return type.equals(Presets.ACTOR) && method.name().equals("setStage");
    }
    return isLibrary(type)
        && (type.endsWith("Listener")
            || (engine.roles.is(RoleKey.CALLBACK, type) && method.descriptor().endsWith(")V")))
        && !isPerFrame(method);
  }

  @Override
  public Map<String, String> screenChangers() {
    return Presets.SCREEN_CHANGERS;
  }

  @Override
  public boolean isChore(String owner, String member) {
    return Presets.CHORES.getOrDefault(owner, Set.of()).contains(member);
  }

  @Override
  public boolean isLibrary(String type) {
    return libraries.computeIfAbsent(
        type, unused -> !engine.program.contains(type) || isOfAFramework(type));
  }

  private boolean isRoot(Method method) {
    for (Method declared : classes.declarationsOf(method)) {
      if (declared.annotation(Tenure.NO_GARBAGE) != null || isPerFrame(declared)) {
        return true;
      }
    }
    return isUpdate(method) || overridesUnseen(method);
  }

  private boolean isUpdate(Method method) {
    Set<String> inItsClass = updates.get(method.ownerName());
    return inItsClass != null && inItsClass.contains(method.name() + method.descriptor());
  }

  private boolean isPerFrame(Method declared) {
    String type = declared.ownerName();
    String name = declared.name();
    if (!declared.isVirtual() || !callbackNames.contains(name)) {
      return false;
    }
    return engine.frameMethods.contains(new FrameMethod(type, name))
        || (name.equals("update") && isFirstInRole(RoleKey.MODULE, declared))
        || (USUAL.contains(name)
            && engine.roles.isSetFor(RoleKey.CALLBACK, type)
            && isFirstInRole(RoleKey.CALLBACK, declared));
  }

  /** A subtype has the role too, but its further methods of the same name are no callbacks. */
  private boolean isFirstInRole(RoleKey role, Method declared) {
    String type = declared.ownerName();
    return engine.roles.is(role, type)
        && engine.types.hierarchy(type).stream()
            .noneMatch(parent -> !parent.equals(type) && engine.roles.is(role, parent));
  }

  /** Where a framework is not on the class path, a method's name has to do. */
  private boolean overridesUnseen(Method method) {
    return method.isVirtual()
        && callbackNames.contains(method.name())
        && engine.frameMethods.stream()
            .anyMatch(
                callback ->
                    callback.name().equals(method.name())
                        && classes.isWithin(method, callback.type())
                        && !classes.contains(callback.type()));
  }
}
