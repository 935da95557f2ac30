package dev.tenure.scan.libraries;

import dev.tenure.scan.builds.Coordinate;
import dev.tenure.scan.builds.Declarations;
import dev.tenure.scan.sources.Project;
import dev.tenure.scan.sources.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.jspecify.annotations.Nullable;

/**
 * Makes one class path for a whole project: the libraries that it declares, the jars in its
 * folders, and a default for each well-known library that it imports and still lacks.
 */
public final class LibrarySearch {
  private final Access access;
  private final Consumer<String> progress;
  private final Map<String, Jar> direct = new LinkedHashMap<>();
  private final Map<String, Jar> indirect = new LinkedHashMap<>();
  private final List<Path> others = new ArrayList<>();
  private final Packages packages = new Packages();
  private final List<String> found = new ArrayList<>();
  private final List<String> assumed = new ArrayList<>();
  private final Map<String, String> missing = new LinkedHashMap<>();
  private final List<Path> malformed = new ArrayList<>();
  private @Nullable Repository repository;

  private LibrarySearch(Access access, Consumer<String> progress) {
    this.access = access;
    this.progress = progress;
  }

  public static Libraries run(Project project, Access access, Consumer<String> progress) {
    LibrarySearch search = new LibrarySearch(access, progress);
    try {
      search.addDeclared(Declarations.of(project));
      search.addJarsOf(project);
      search.addDefaults(project.sources());
      return search.result();
    } finally {
      if (search.repository != null) {
        search.repository.close();
      }
    }
  }

  private void addDeclared(Declarations declarations) {
    malformed.addAll(declarations.malformed());
    List<Coordinate> libraries = newestFirst(declarations);
    for (Coordinate library : libraries) {
      if (!direct.containsKey(library.key()) && add(library)) {
        found.add(library.toString());
      }
    }
    for (Coordinate library : libraries) {
      if (!has(library) && !library.version().isEmpty()) {
        addNearestRelease(library);
      }
    }
  }

  /** Most of a library stays the same between versions, and what has changed is only unknown. */
  private void addNearestRelease(Coordinate library) {
    String nearest = Versions.nearest(library.version(), repository().releasesOf(library));
    if (nearest != null && add(library.withVersion(nearest))) {
      assumed.add(library.withVersion(nearest).toString());
    }
  }

  /** Where modules differ on a version, the newest that can be had serves all. */
  private List<Coordinate> newestFirst(Declarations declarations) {
    List<Coordinate> libraries = new ArrayList<>(declarations.libraries());
    if (libraries.stream().anyMatch(library -> library.version().isEmpty())) {
      Map<String, String> managed = new HashMap<>();
      for (Coordinate platform : declarations.platforms()) {
        repository().versionsIn(platform).forEach(managed::putIfAbsent);
      }
      libraries.replaceAll(
          library ->
              library.version().isEmpty()
                  ? library.withVersion(managed.getOrDefault(library.key(), ""))
                  : library);
    }
    libraries.sort(
        Comparator.comparing(Coordinate::key)
            .thenComparing(
                library -> new ComparableVersion(library.version()), Comparator.reverseOrder()));
    return libraries;
  }

  private void addJarsOf(Project project) {
    for (Path jar : project.jars()) {
      if (isReadable(jar)) {
        others.add(jar);
        found.add(String.valueOf(jar.getFileName()));
      }
    }
  }

  private void addDefaults(List<SourceFile> sources) {
    Set<String> imported = new TreeSet<>();
    for (SourceFile source : sources) {
      packages.add(source.outline().packageName());
      source.outline().imports().forEach(name -> imported.add(Packages.of(name)));
    }
    Defaults defaults = new Defaults();
    Set<String> tried = new HashSet<>();
    for (String name : imported) {
      if (packages.contains(name)) {
        continue;
      }
      Coordinate library = defaults.of(name);
      if (OwnRuntime.holds(name) && tried.add(OwnRuntime.NAME)) {
        others.addAll(OwnRuntime.classPath());
        assumed.add(OwnRuntime.NAME);
        missing.keySet().removeIf(key -> key.startsWith(OwnRuntime.GROUP + ":"));
      } else if (library != null && !has(library) && tried.add(library.key())) {
        addDefault(library);
      }
    }
  }

  /** The modules of a library go together, so the version of one that is here comes first. */
  private void addDefault(Coordinate library) {
    List<Coordinate> choices = new ArrayList<>();
    for (Jar jar : jars()) {
      if (choices.isEmpty() && jar.coordinate().group().equals(library.group())) {
        choices.add(library.withVersion(jar.coordinate().version()));
      }
    }
    choices.add(library);
    for (Coordinate choice : choices) {
      if (add(choice)) {
        assumed.add(choice.toString());
        return;
      }
    }
    addNearestRelease(library);
  }

  private boolean has(Coordinate library) {
    return direct.containsKey(library.key()) || indirect.containsKey(library.key());
  }

  private boolean add(Coordinate library) {
    progress.accept("Finding " + library);
    List<Jar> jars = library.version().isEmpty() ? List.of() : repository().resolve(library);
    if (jars.isEmpty() || !isReadable(jars.get(0).file())) {
      missing.putIfAbsent(library.key(), library.toString());
      return false;
    }
    missing.remove(library.key());
    direct.put(library.key(), jars.get(0));
    for (Jar needed : jars) {
      if (!has(needed.coordinate()) && isReadable(needed.file())) {
        indirect.put(needed.coordinate().key(), needed);
      }
    }
    return true;
  }

  /** One damaged jar would stop javac. */
  private boolean isReadable(Path jar) {
    boolean readable = packages.addAllIn(jar);
    if (!readable) {
      malformed.add(jar);
    }
    return readable;
  }

  private List<Jar> jars() {
    Map<String, Jar> all = new LinkedHashMap<>(direct);
    indirect.forEach(all::putIfAbsent);
    return List.copyOf(all.values());
  }

  private Repository repository() {
    if (repository == null) {
      repository = new Repository(access);
    }
    return repository;
  }

  private Libraries result() {
    List<Path> classPath = new ArrayList<>();
    jars().forEach(jar -> classPath.add(jar.file()));
    classPath.addAll(others);
    missing.keySet().removeAll(indirect.keySet());
    return new Libraries(classPath, found, assumed, List.copyOf(missing.values()), malformed);
  }
}
