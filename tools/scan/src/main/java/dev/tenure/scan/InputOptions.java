package dev.tenure.scan;

import dev.tenure.scan.libraries.Access;
import dev.tenure.scan.libraries.GivenClassPath;
import dev.tenure.scan.libraries.Libraries;
import dev.tenure.scan.libraries.LibrarySearch;
import dev.tenure.scan.sources.Project;
import dev.tenure.scan.sources.ScanException;
import dev.tenure.scan.sources.TextFiles;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which sources and libraries to take. */
final class InputOptions {
  @Option(
      names = {"--tests", "--include-tests"},
      description = "Scan the tests too.")
  boolean tests;

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Leave out the files or folders with this path within DIRECTORY.")
  List<String> excluded = new ArrayList<>();

  @Option(
      names = {"--class-path", "-cp"},
      paramLabel = "PATH",
      description = "Take these libraries, and look for no others.")
  @Nullable String classPath;

  @Option(names = "--offline", description = "Download nothing.")
  boolean offline;

  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description = "Maven's settings, in place of ~/.m2/settings.xml.")
  @Nullable Path settings;

  Project read(Path folder) {
    List<PathMatcher> matchers = excluded.stream().map(InputOptions::matcherOf).toList();
    Project project =
        Project.in(folder, tests, path -> matchers.stream().anyMatch(glob -> glob.matches(path)));
    if (project.sources().isEmpty()) {
      throw new ScanException("no Java sources in " + folder + whatWasLeftOut(project));
    }
    return project;
  }

  private static String whatWasLeftOut(Project project) {
    if (project.testsLeftOut() > 0) {
      return " but tests; --tests scans those";
    }
    return project.tooLarge().isEmpty()
        ? ""
        : ": " + project.tooLarge().get(0) + " is larger than " + TextFiles.LIMIT_IN_MIB + " MiB";
  }

  private static PathMatcher matcherOf(String glob) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + glob.replaceAll("^\\./|/$", ""));
    } catch (PatternSyntaxException e) {
      throw new ScanException("--exclude " + glob + ": " + e.getDescription());
    }
  }

  Libraries librariesOf(Project project, Consumer<String> progress) {
    if (classPath != null) {
      return GivenClassPath.parse(classPath);
    }
    if (settings != null && !Files.isRegularFile(settings)) {
      throw new ScanException("--settings " + settings + ": no such file");
    }
    Path chosen = settings != null ? settings : Access.defaultSettings();
    return LibrarySearch.run(
        project, new Access(chosen, Access.defaultGradleHome(), offline), progress);
  }
}
