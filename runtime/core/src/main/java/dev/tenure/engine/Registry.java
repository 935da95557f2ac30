package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is registered under which type, and the start order that follows. Immutable. */
final class Registry {
  static final Registry EMPTY = new Registry(Map.of());

  private record Entry(Class<?> type, Object instance, List<Class<?>> dependsOn) {}

  private final Map<Class<?>, Entry> entries;

  private Registry(Map<Class<?>, Entry> entries) {
    this.entries = entries;
  }

  /** Adds a type or replaces it; a replacement keeps its place among ties. */
  Registry with(Class<?> type, Object instance, List<Class<?>> dependsOn) {
    Map<Class<?>, Entry> changed = new LinkedHashMap<>(entries);
    changed.put(type, new Entry(type, instance, dependsOn));
    return new Registry(changed);
  }

  @Nullable Object instanceOf(Class<?> type) {
    Entry entry = entries.get(type);
    return entry == null ? null : entry.instance();
  }

  @SuppressWarnings("ReferenceEquality") // Equal subsystems are still two subsystems.
  boolean holds(Object instance) {
    return entries.values().stream().anyMatch(entry -> entry.instance() == instance);
  }

  Map<Class<?>, Object> instances() {
    Map<Class<?>, Object> instances = new LinkedHashMap<>();
    entries.forEach((type, entry) -> instances.put(type, entry.instance()));
    return instances;
  }

  /** Each instance once, however many types it has. A missing dependency or a cycle throws. */
  List<Object> startOrder() {
    List<Object> instances = new ArrayList<>();
    IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    for (Entry entry : entries.values()) {
      if (names.putIfAbsent(entry.instance(), entry.type().getName()) == null) {
        instances.add(entry.instance());
      }
    }
    return DependencyOrder.sort(
        instances, this::dependenciesOf, instance -> Objects.requireNonNull(names.get(instance)));
  }

  /** The part of {@link #startOrder} that is one instance and all that it needs. */
  List<Object> startOrderFor(Object instance) {
    List<Object> order = startOrder();
    Set<Object> needed = Collections.newSetFromMap(new IdentityHashMap<>());
    needed.add(instance);
    for (int i = order.size() - 1; i >= 0; i--) {
      if (needed.contains(order.get(i))) {
        needed.addAll(dependenciesOf(order.get(i)));
      }
    }
    return order.stream().filter(needed::contains).toList();
  }

  @SuppressWarnings("ReferenceEquality") // As in holds.
  private Collection<Object> dependenciesOf(Object instance) {
    List<Object> dependencies = new ArrayList<>();
    for (Entry entry : entries.values()) {
      if (entry.instance() != instance) {
        continue;
      }
      for (Class<?> type : entry.dependsOn()) {
        Object dependency = instanceOf(type);
        if (dependency == null) {
          throw new IllegalStateException(
              "%s depends on %s, which is not registered"
                  .formatted(entry.type().getName(), type.getName()));
        }
        // Needing another type of the same object is no cycle; needing one's own type is.
        if (dependency != instance || type.equals(entry.type())) {
          dependencies.add(dependency);
        }
      }
    }
    return dependencies;
  }
}
