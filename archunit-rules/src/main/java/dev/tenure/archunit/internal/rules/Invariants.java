package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.roles.Engine;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** The rules that every engine is held to. */
public final class Invariants {
  private Invariants() {}

  /** Checks them all. */
  public static void check(Engine engine, Violations violations) {
    byName().values().forEach(invariant -> invariant.accept(engine, violations));
  }

  /** A new map, by the names that users call them by. */
  static Map<String, BiConsumer<Engine, Violations>> byName() {
    Map<String, BiConsumer<Engine, Violations>> byName = new LinkedHashMap<>();
    byName.put("contextAccess()", ContextAccess::check);
    byName.put("moduleIsolation()", ModuleIsolation::check);
    byName.put("phaseOrder()", PhaseOrder::check);
    byName.put("wiring()", Wiring::check);
    byName.put("rhiOnlyGpuCalls()", RhiOnlyGpuCalls::check);
    byName.put("headlessFallback()", HeadlessFallback::check);
    byName.put("platformIsolation()", PlatformIsolation::check);
    return byName;
  }
}
