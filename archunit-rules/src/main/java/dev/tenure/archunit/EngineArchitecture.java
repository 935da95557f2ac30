package dev.tenure.archunit;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.FrameMethod;
import dev.tenure.archunit.internal.roles.Presets;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.Selector;
import dev.tenure.archunit.internal.rules.ContextAccess;
import dev.tenure.archunit.internal.rules.Diagram;
import dev.tenure.archunit.internal.rules.Headless;
import dev.tenure.archunit.internal.rules.HeadlessFallback;
import dev.tenure.archunit.internal.rules.Invariants;
import dev.tenure.archunit.internal.rules.ModuleIsolation;
import dev.tenure.archunit.internal.rules.NoGarbageInFrames;
import dev.tenure.archunit.internal.rules.PhaseOrder;
import dev.tenure.archunit.internal.rules.PlatformIsolation;
import dev.tenure.archunit.internal.rules.RhiOnlyGpuCalls;
import dev.tenure.archunit.internal.rules.Summary;
import dev.tenure.archunit.internal.rules.Violations;
import dev.tenure.archunit.internal.rules.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/**
 * Says what is what in an engine, and gives the rules that hold it together. Thread-safe.
 *
 * <pre>{@code
 * static final EngineArchitecture ENGINE =
 *     EngineArchitecture.builder().entryPoints(Main.class).rhi("..gfx.backend..").build();
 * }</pre>
 *
 * <p>A rule with nothing to look at passes, which {@link #summary} shows. One that is given no
 * classes, or that depends on a configured name which matches nothing, throws an {@link
 * AssertionError} that says so.
 */
public final class EngineArchitecture {
  private final Analysis analysis;

  private EngineArchitecture(Builder builder) {
    analysis = new Analysis(builder.selectors, builder.updateMethods, builder.frameMethods);
  }

  /** {@return a builder whose defaults describe an engine on Tenure's runtime} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * No static field holds a subsystem, and only the code that registers subsystems constructs them.
   * {@code static Physics physics;} is a violation.
   *
   * @return the rule
   */
  public ArchRule contextAccess() {
    return rule(
        "subsystems are owned by the runtime and reached through the context",
        ContextAccess::check);
  }

  /**
   * Code of a game module uses no singleton of a subsystem, unless its accessor goes through the
   * context, and builds no runtime. {@code Physics.getInstance()} in a module is a violation.
   *
   * @return the rule
   */
  public ArchRule moduleIsolation() {
    return rule("game modules use the injected context", ModuleIsolation::check);
  }

  /**
   * Every system has a phase, only the manager calls {@code update}, {@code @RunsAfter} can be met,
   * and no system reads a pooled field that only later phases write unless it says
   * {@code @ReadsLastFrame}.
   *
   * @return the rule
   */
  public ArchRule phaseOrder() {
    return rule("systems run in phase order under one manager", PhaseOrder::check);
  }

  /**
   * Every subsystem and system is constructed and registered in code that an entry point reaches.
   * The runtime is started, the manager ticked, a frame allocator reset and a ring read.
   *
   * @return the rule
   */
  public ArchRule wiring() {
    return rule("subsystems and systems are wired in", Wiring::check);
  }

  /**
   * Only the RHI touches a GPU API, and only the factory or a backend names a concrete device.
   * {@code GL11.glClear(mask)} in a HUD class is a violation.
   *
   * @return the rule
   */
  public ArchRule rhiOnlyGpuCalls() {
    return rule("GPU work goes through the RHI", RhiOnlyGpuCalls::check);
  }

  /**
   * The device factory can reach a device that touches no GPU API.
   *
   * @return the rule
   */
  public ArchRule headlessFallback() {
    return rule("the device factory has a headless fallback", HeadlessFallback::check);
  }

  /**
   * Only the platform layer touches operating-system APIs. A call into {@code
   * org.lwjgl.system.windows} from game code is a violation.
   *
   * @return the rule
   */
  public ArchRule platformIsolation() {
    return rule("platform APIs stay in the platform layer", PlatformIsolation::check);
  }

  /**
   * Nothing that a server reaches touches a GPU or window API outside the RHI. Each violation gives
   * the call chain. Not part of {@link #allRules()}.
   *
   * @param entry the server's entry point
   * @return the rule
   */
  public ArchRule headless(Class<?> entry) {
    return headless(entry.getName());
  }

  /**
   * As {@link #headless(Class)}, for an entry point that the test cannot load.
   *
   * @param entry the binary name of the server's entry point
   * @return the rule
   */
  public ArchRule headless(String entry) {
    Objects.requireNonNull(entry, "entry");
    return rule(
        entry + " runs headless",
        (engine, violations) -> Headless.check(engine, entry, violations));
  }

  /**
   * Frame code makes no garbage. That is a system's or a module's update, the per-frame callbacks
   * of the presets, and any method with {@code @NoGarbage}, with all that they call. Each violation
   * gives the shortest call chain. {@code position.cpy()} in an update is one. Not part of {@link
   * #allRules()}.
   *
   * <p>It is silent on lazy set-up and growth, on the way to a throw or to another screen, on the
   * press of a key, in a method with {@code AllowsGarbage}, and on Tenure's refs, handles and
   * views.
   *
   * @return the rule
   */
  public ArchRule noGarbageInFrames() {
    return rule("frames make no garbage", NoGarbageInFrames::check);
  }

  /**
   * As {@link #noGarbageInFrames()}, for a runtime with no escape analysis, such as Android's. It
   * also reports Tenure's refs, handles and views.
   *
   * @return the rule
   */
  public ArchRule noGarbageInFramesStrict() {
    return rule("frames make no garbage without escape analysis", NoGarbageInFrames::checkStrictly);
  }

  /** {@return every rule but {@link #headless(Class)} and those on garbage, as one} */
  public ArchRule allRules() {
    return rule("the engine keeps its architecture", Invariants::check);
  }

  /**
   * Says what each role matched and what each rule examined. Print it when you first describe an
   * engine: a rule that had nothing to look at has shown nothing by passing.
   *
   * @param classes the game
   * @return lines for people to read, each ending in a line feed
   */
  public String summary(JavaClasses classes) {
    return analysis.ask(classes, Summary::of);
  }

  /**
   * Draws the phases, their systems and the pooled fields that flow between them. The same classes
   * always give the same text.
   *
   * @param classes the game
   * @return a Mermaid flowchart, without a code fence, that ends in a line feed
   */
  public String diagram(JavaClasses classes) {
    return analysis.ask(classes, Diagram::of);
  }

  private ArchRule rule(String description, BiConsumer<Engine, Violations> invariant) {
    return new EngineRule(description, analysis, invariant);
  }

  /** Gives roles to classes. Each call adds to the defaults and to the calls before it. */
  public static final class Builder {
    private final List<Selector> selectors = new ArrayList<>(Presets.DEFAULTS);
    private final Set<String> updateMethods = new TreeSet<>();
    private final List<FrameMethod> frameMethods = new ArrayList<>();

    private Builder() {}

    /**
     * Gives a role to types and their subtypes, or to the classes that bear an annotation.
     *
     * @param role the role
     * @param types classes, interfaces or annotations
     * @return this builder
     */
    public Builder role(Role role, Class<?>... types) {
      return role(role, Arrays.stream(types).map(Class::getName).toArray(String[]::new));
    }

    /**
     * Gives a role by name.
     *
     * @param role the role
     * @param names ArchUnit package patterns such as {@code "..gfx.."}, or the names of types or
     *     annotations
     * @return this builder
     */
    public Builder role(Role role, String... names) {
      Objects.requireNonNull(role, "role");
      if (names.length == 0) {
        throw new IllegalArgumentException("Nothing was given for " + role);
      }
      selectors.addAll(
          Arrays.stream(names).map(name -> Selector.named(keyOf(role), name, true)).toList());
      return this;
    }

    /**
     * Gives a role to the classes that a predicate accepts.
     *
     * @param role the role
     * @param predicate the test
     * @return this builder
     */
    public Builder role(Role role, DescribedPredicate<? super JavaClass> predicate) {
      selectors.add(Selector.described(keyOf(Objects.requireNonNull(role, "role")), predicate));
      return this;
    }

    /**
     * Names the entry points by type: short for {@code role(Role.ENTRY_POINT, types)}.
     *
     * @param types classes, interfaces or annotations
     * @return this builder
     */
    public Builder entryPoints(Class<?>... types) {
      return role(Role.ENTRY_POINT, types);
    }

    /**
     * Names the entry points by name: short for {@code role(Role.ENTRY_POINT, names)}.
     *
     * @param names package patterns, or the names of types or annotations
     * @return this builder
     */
    public Builder entryPoints(String... names) {
      return role(Role.ENTRY_POINT, names);
    }

    /**
     * Names the RHI by type: short for {@code role(Role.RHI, types)}.
     *
     * @param types classes, interfaces or annotations
     * @return this builder
     */
    public Builder rhi(Class<?>... types) {
      return role(Role.RHI, types);
    }

    /**
     * Names the RHI by name: short for {@code role(Role.RHI, names)}.
     *
     * @param names package patterns, or the names of types or annotations
     * @return this builder
     */
    public Builder rhi(String... names) {
      return role(Role.RHI, names);
    }

    /**
     * Names the platform layer by type: short for {@code role(Role.PLATFORM, types)}.
     *
     * @param types classes, interfaces or annotations
     * @return this builder
     */
    public Builder platform(Class<?>... types) {
      return role(Role.PLATFORM, types);
    }

    /**
     * Names the platform layer by name: short for {@code role(Role.PLATFORM, names)}.
     *
     * @param names package patterns, or the names of types or annotations
     * @return this builder
     */
    public Builder platform(String... names) {
      return role(Role.PLATFORM, names);
    }

    /**
     * Names the methods by which an engine's own systems are run. Needed only if it is neither a
     * usual name, such as {@code update} or {@code tick}, nor the type's one abstract method.
     *
     * @param names method names
     * @return this builder
     */
    public Builder updateMethods(String... names) {
      updateMethods.addAll(List.of(names));
      return this;
    }

    /**
     * Adds libGDX: its subsystems, its callbacks and the classes that need a GPU.
     *
     * @return this builder
     */
    public Builder libGdx() {
      selectors.addAll(Presets.LIBGDX);
      frameMethods.addAll(Presets.LIBGDX_FRAMES);
      return this;
    }

    /**
     * Adds jMonkeyEngine: its subsystems, its callbacks and the classes that need a GPU.
     *
     * @return this builder
     */
    public Builder jMonkeyEngine() {
      selectors.addAll(Presets.JMONKEYENGINE);
      frameMethods.addAll(Presets.JMONKEYENGINE_FRAMES);
      return this;
    }

    /** {@return the architecture as it is described so far} */
    public EngineArchitecture build() {
      return new EngineArchitecture(this);
    }

    private static RoleKey keyOf(Role role) {
      return RoleKey.valueOf(role.name());
    }
  }
}
