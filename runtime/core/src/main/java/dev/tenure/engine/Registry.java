package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is registered under which type, and the orders that follow. Immutable. */
@SuppressWarnings("ReferenceEquality") // Equal subsystems are still two subsystems.
final class Registry {
  static final Registry EMPTY = new Registry(Collections.emptyMap());

  /** One call of {@link EngineRuntime#register}. */
  static final class Entry {
    final Class<?> type;
    final Object instance;
    final List<Class<?>> dependsOn;

    Entry(Class<?> type, Object instance, List<Class<?>> dependsOn) {
      this.type = type;
      this.instance = instance;
      this.dependsOn = dependsOn;
    }
  }

  private final Map<Class<?>, Entry> entries;

  private Registry(Map<Class<?>, Entry> entries) {
    this.entries = entries;
  }

  /** Adds a type or replaces it; a replacement keeps its place among ties. */
  Registry with(Entry entry) {
    Map<Class<?>, Entry> changed = new LinkedHashMap<>(entries);
    changed.put(entry.type, entry);
    return new Registry(changed);
  }

  Registry without(Object instance) {
    Map<Class<?>, Entry> changed = new LinkedHashMap<>(entries);
    changed.values().removeIf(entry -> entry.instance == instance);
    return new Registry(changed);
  }

  /** Takes back an entry, and the further types that its instance has taken since. */
  Registry undo(Entry failed, Registry before) {
    Map<Class<?>, Entry> changed = new LinkedHashMap<>(entries);
    changed.compute(failed.type, (type, unused) -> before.entries.get(type));
    changed
        .values()
        .removeIf(
            entry ->
                entry.instance == failed.instance
                    && before.instanceOf(entry.type) != failed.instance);
    return new Registry(changed);
  }

  @Nullable Object instanceOf(Class<?> type) {
    Entry entry = entries.get(type);
    return entry == null ? null : entry.instance;
  }

  boolean holds(Object instance) {
    return !typesOf(instance).isEmpty();
  }

  List<Class<?>> typesOf(Object instance) {
    List<Class<?>> types = new ArrayList<>();
    for (Entry entry : entries.values()) {
      if (entry.instance == instance) {
        types.add(entry.type);
      }
    }
    return types;
  }

  /** Each instance once, however many types it has. A missing dependency or a cycle throws. */
  List<Object> startOrder() {
    return sorted(instancesOf(entries.keySet()));
  }

  /** All that an instance needs, in start order. A missing dependency or a cycle throws. */
  List<Object> prerequisitesOf(Object instance) {
    Set<Object> needed = identitySet();
    collectNeeds(instance, needed);
    List<Object> instances = instancesOf(entries.keySet());
    instances.removeIf(each -> !needed.contains(each));
    List<Object> order = sorted(instances);
    return order.subList(0, order.size() - 1);
  }

  /**
   * Those that run: dependents first, and otherwise the reverse of the given order. Never throws.
   */
  List<Object> stopOrder(Collection<Class<?>> started, Predicate<Object> runs) {
    List<Class<?>> types = new ArrayList<>(started);
    types.addAll(entries.keySet());
    List<Object> latestFirst = instancesOf(types);
    // After a failed reload, the old subsystem may close a cycle, which would upset the order.
    latestFirst.removeIf(runs.negate());
    Collections.reverse(latestFirst);
    return afterTheirDependents(latestFirst, latestFirst);
  }

  /** The instances that need a missing type, directly or through others, dependents first. */
  List<Object> orphans() {
    List<Object> latestFirst = instancesOf(entries.keySet());
    Collections.reverse(latestFirst);
    List<Object> direct = new ArrayList<>();
    for (Entry entry : entries.values()) {
      if (!entries.keySet().containsAll(entry.dependsOn)) {
        direct.add(0, entry.instance);
      }
    }
    return afterTheirDependents(direct, latestFirst);
  }

  private List<Object> afterTheirDependents(List<Object> instances, List<Object> candidates) {
    List<Object> order = new ArrayList<>();
    Set<Object> seen = identitySet();
    instances.forEach(instance -> addAfterDependents(instance, candidates, seen, order));
    return order;
  }

  private void addAfterDependents(
      Object instance, List<Object> candidates, Set<Object> seen, List<Object> order) {
    if (!seen.add(instance)) {
      return;
    }
    List<Class<?>> types = typesOf(instance);
    Set<Object> dependents = identitySet();
    for (Entry entry : entries.values()) {
      if (!Collections.disjoint(entry.dependsOn, types)) {
        dependents.add(entry.instance);
      }
    }
    for (Object candidate : candidates) {
      if (dependents.contains(candidate)) {
        addAfterDependents(candidate, candidates, seen, order);
      }
    }
    order.add(instance);
  }

  private void collectNeeds(Object instance, Set<Object> needed) {
    if (needed.add(instance)) {
      dependenciesOf(instance).forEach(dependency -> collectNeeds(dependency, needed));
    }
  }

  private List<Object> sorted(List<Object> instances) {
    return DependencyOrder.sort(
        instances, this::dependenciesOf, instance -> typesOf(instance).get(0).getName());
  }

  /** Each instance once, at the place of its first type. */
  private List<Object> instancesOf(Collection<Class<?>> types) {
    List<Object> instances = new ArrayList<>();
    Set<Object> seen = identitySet();
    for (Class<?> type : types) {
      Object instance = instanceOf(type);
      if (instance != null && seen.add(instance)) {
        instances.add(instance);
      }
    }
    return instances;
  }

  private Collection<Object> dependenciesOf(Object instance) {
    List<Object> dependencies = new ArrayList<>();
    for (Entry entry : entries.values()) {
      if (entry.instance != instance) {
        continue;
      }
      for (Class<?> type : entry.dependsOn) {
        Object dependency = instanceOf(type);
        if (dependency == null) {
          throw new IllegalStateException(
              entry.type.getName() + " depends on " + type.getName() + ", which is not registered");
        }
        // Needing another type of the same object is no cycle; needing one's own type is.
        if (dependency != instance || type.equals(entry.type)) {
          dependencies.add(dependency);
        }
      }
    }
    return dependencies;
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
