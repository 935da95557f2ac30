package dev.tenure.scan.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Divides sources into runs of javac. One run sees the whole program, so there are several only if
 * two files declare the same class.
 *
 * <p>The files of a source root stay together. A root takes each class that it mentions from the
 * nearest file that declares it, and roots that agree on those files share a run.
 */
public final class Batches {
  private final Map<String, List<SourceFile>> bySimpleName = new HashMap<>();

  private Batches(List<SourceFile> sources) {
    for (SourceFile source : sources) {
      for (String name : source.outline().classes()) {
        bySimpleName.computeIfAbsent(name, key -> new ArrayList<>()).add(source);
      }
    }
  }

  public static List<Batch> of(List<SourceFile> sources) {
    if (new Selection().addAll(sources)) {
      return List.of(new Batch(sources, List.of()));
    }
    Batches batches = new Batches(sources);
    Map<Selection, List<SourceFile>> runs = new LinkedHashMap<>();
    for (List<SourceFile> group : groupsOf(sources)) {
      List<SourceFile> needed = batches.neededBy(group);
      Selection run =
          runs.keySet().stream()
              .filter(other -> needed.stream().allMatch(other::accepts))
              .findFirst()
              .orElseGet(Selection::new);
      run.addAll(needed);
      runs.computeIfAbsent(run, key -> new ArrayList<>()).addAll(group);
    }
    List<Batch> all = new ArrayList<>();
    runs.forEach((run, checked) -> all.add(new Batch(checked, run.without(checked))));
    return all;
  }

  /** The files by source root. One that repeats a class of its own root stands alone. */
  private static List<List<SourceFile>> groupsOf(List<SourceFile> sources) {
    Map<Path, Selection> roots = new LinkedHashMap<>();
    List<List<SourceFile>> groups = new ArrayList<>();
    for (SourceFile source : sources) {
      if (!roots.computeIfAbsent(source.root(), root -> new Selection()).add(source)) {
        groups.add(List.of(source));
      }
    }
    roots.values().forEach(root -> groups.add(List.copyOf(root.files)));
    groups.sort(Comparator.comparingInt(group -> -group.size()));
    return groups;
  }

  /** A group, and all the files that it mentions directly or through others. */
  private List<SourceFile> neededBy(List<SourceFile> group) {
    Selection selection = new Selection();
    selection.addAll(group);
    String home = group.get(0).name();
    List<SourceFile> needed = new ArrayList<>(group);
    for (int i = 0; i < needed.size(); i++) {
      List<SourceFile> candidates = mentionedBy(needed.get(i).outline());
      candidates.removeIf(selection.files::contains);
      candidates.sort(
          Comparator.comparingInt((SourceFile file) -> -sharedFolders(home, file.name()))
              .thenComparing(SourceFile::name));
      for (SourceFile candidate : candidates) {
        if (!selection.files.contains(candidate) && selection.add(candidate)) {
          needed.add(candidate);
        }
      }
    }
    return needed;
  }

  private List<SourceFile> mentionedBy(Outline user) {
    List<SourceFile> mentioned = new ArrayList<>();
    for (String word : user.words()) {
      for (SourceFile file : bySimpleName.getOrDefault(word, List.of())) {
        String in = file.outline().packageName();
        if (in.equals(user.packageName())
            || user.words().contains(in.substring(in.lastIndexOf('.') + 1))) {
          mentioned.add(file);
        }
      }
    }
    return mentioned;
  }

  private static int sharedFolders(String one, String other) {
    int shared = 0;
    int length = Math.min(one.length(), other.length());
    for (int i = 0; i < length && one.charAt(i) == other.charAt(i); i++) {
      if (one.charAt(i) == '/') {
        shared++;
      }
    }
    return shared;
  }

  /** Files of which no two declare the same class. */
  private static final class Selection {
    private final Set<SourceFile> files = new LinkedHashSet<>();
    private final Set<String> classes = new HashSet<>();

    boolean accepts(SourceFile file) {
      Outline outline = file.outline();
      return files.contains(file)
          || outline.classes().stream().map(outline::qualify).noneMatch(classes::contains);
    }

    boolean add(SourceFile file) {
      if (!accepts(file)) {
        return false;
      }
      files.add(file);
      file.outline().classes().forEach(name -> classes.add(file.outline().qualify(name)));
      return true;
    }

    /** Adds files up to the first that does not fit, and tells whether all did. */
    boolean addAll(Collection<SourceFile> more) {
      return more.stream().allMatch(this::add);
    }

    List<SourceFile> without(List<SourceFile> some) {
      Set<SourceFile> rest = new LinkedHashSet<>(files);
      some.forEach(rest::remove);
      return List.copyOf(rest);
    }
  }
}
