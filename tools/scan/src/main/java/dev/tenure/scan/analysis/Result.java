package dev.tenure.scan.analysis;

import dev.tenure.scan.sources.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the checks found in a project, and what they could not see. */
public final class Result {
  final List<Issue> issues = new ArrayList<>();
  final List<SourceFile> resolved = new ArrayList<>();
  final List<String> unresolved = new ArrayList<>();
  final List<String> unparsed = new ArrayList<>();
  final List<String> skipped = new ArrayList<>();
  final Map<String, Integer> missingPackages = new HashMap<>();
  final Map<String, Integer> allocations = new HashMap<>();
  final List<LookAlike> lookAlikes = new ArrayList<>();
  final Set<String> notices = new LinkedHashSet<>();
  int accepted;

  Result() {}

  /** In the order of their files and lines. */
  public List<Issue> issues() {
    return issues;
  }

  /** The files in which javac knew every name and found no error. */
  public List<SourceFile> resolved() {
    return resolved;
  }

  /** The other files that were checked, each with the first thing that javac could not resolve. */
  public List<String> unresolved() {
    return unresolved;
  }

  /** The first syntax error of each file that has one, with its place. */
  public List<String> unparsed() {
    return unparsed;
  }

  /** The code that the checks gave up on, with its place and the reason. */
  public List<String> skipped() {
    return skipped;
  }

  /** For each package that could not be found, the number of files that import it. */
  public Map<String, Integer> missingPackages() {
    return missingPackages;
  }

  /** For each allocator, the number of places where the code takes something from it. */
  public Map<String, Integer> allocations() {
    return allocations;
  }

  /** Remarks on models, such as a class that one names and that does not exist. */
  public List<String> notices() {
    return List.copyOf(notices);
  }

  public List<LookAlike> lookAlikes() {
    return lookAlikes;
  }

  /** The number of findings that the baseline accepts. */
  public int accepted() {
    return accepted;
  }
}
