package dev.tenure.checks.models;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What was inferred from a library's published sources, for builds that have only its jar. A file
 * is read when a class of its library is first met.
 */
public final class InferredModels {
  /** The files, by how the names of their classes start. */
  static final Map<String, String> FILES =
      Map.of("com.badlogic.gdx.", "libgdx-inferred.model", "com.jme3.", "jme-inferred.model");

  private final Set<String> read = new HashSet<>();
  private final Map<String, TypeEntry> byName = new HashMap<>();

  /** The entries of the members that this very class declares. */
  public List<TypeEntry> entriesFor(String typeName) {
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      if (typeName.startsWith(file.getKey()) && read.add(file.getValue())) {
        for (TypeEntry entry : Models.resource(Models.class, file.getValue())) {
          byName.put(entry.names().get(0), entry);
        }
      }
    }
    TypeEntry entry = byName.get(typeName);
    return entry == null ? List.of() : List.of(entry);
  }
}
