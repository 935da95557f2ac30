package dev.tenure.checks.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Independent cases that share one run of javac, each reported as a test of its own.
 *
 * <p>A case given as text gets a package of its own. It needs no imports for the common packages of
 * the JDK, for Tenure's runtime, or for the types in {@code cases/tenure/fixtures}: {@code
 * Particle} ({@code @Pooled}), {@code DrawCommand} ({@code @Struct}) and {@code Vec3}.
 */
public final class Cases {
  /** The folder of the cases that are kept as files. */
  public static final Path FILES = Path.of("src/test/resources/cases");

  private static final String JDK =
      "java.io java.nio java.util java.util.concurrent java.util.concurrent.atomic"
          + " java.util.function java.util.stream";
  private static final String CORE =
      " dev.tenure.lifetime dev.tenure.handle dev.tenure.pool dev.tenure.engine fixtures";
  private static final String MEMORY = " dev.tenure.memory dev.tenure.heap dev.tenure.rhi";

  private record Case(
      String name, Map<String, String> sources, boolean alternatives, List<String> phrases) {}

  private final List<Case> cases = new ArrayList<>();
  private final Javac javac = Javac.of();
  private final boolean tenure;
  private boolean fixtures;

  private Cases(boolean tenure) {
    this.tenure = tenure;
  }

  public static Cases withTenure() {
    return new Cases(true);
  }

  /** Cases that have the libraries on their class path, and nothing of Tenure. */
  public static Cases withoutTenure() {
    return new Cases(false).configure(Javac::withoutTenure);
  }

  /** Sets flags for the whole run. */
  public Cases configure(Consumer<Javac> change) {
    change.accept(javac);
    return this;
  }

  /** Adds a case of one or more files. Each marked line must get one finding, and no other any. */
  public Cases add(String name, String... sources) {
    fixtures = tenure;
    return add(name, imports(), List.of(sources));
  }

  /** As {@link #add(String, String...)}, for sources that must bring all their own imports. */
  public Cases addAsWritten(String name, List<String> sources) {
    return add(name, "", sources);
  }

  private Cases add(String name, String imports, List<String> sources) {
    String folder = "case" + cases.size();
    Map<String, String> files = new LinkedHashMap<>();
    for (String source : sources) {
      // On the first line, so that the line numbers are those of the text block.
      files.put(
          folder + "/" + Javac.fileNameOf(source), "package " + folder + "; " + imports + source);
    }
    assertThat(files).as("the files of '%s'", name).hasSameSizeAs(sources);
    return add(new Case(name, files, false, new ArrayList<>()));
  }

  /** Demands these phrases of the messages of the case added last. */
  public Cases saying(String... phrases) {
    cases.get(cases.size() - 1).phrases.addAll(List.of(phrases));
    return this;
  }

  /** Adds each file and each folder in a folder as a case, in which any one marked line will do. */
  public Cases addAll(Path folder) {
    Map<String, Map<String, String>> found = new LinkedHashMap<>();
    for (Path file : Folders.find(folder, ".java")) {
      String name = folder.relativize(file).getName(0).toString();
      found
          .computeIfAbsent(name, n -> new LinkedHashMap<>())
          .put(Folders.nameBelow(folder, file), Folders.read(file));
    }
    assertThat(found).as("the cases in %s", folder).isNotEmpty();
    found.forEach((name, files) -> add(new Case(name, files, true, new ArrayList<>())));
    return this;
  }

  private Cases add(Case added) {
    cases.add(added);
    added.sources.forEach(javac::source);
    return this;
  }

  /** Compiles all the cases, for a {@code @TestFactory} to return. */
  public Stream<DynamicTest> tests() {
    if (fixtures) {
      for (Path file : Folders.find(FILES.resolve("tenure/fixtures"), ".java")) {
        javac.source("fixtures/" + file.getFileName(), "package fixtures; " + Folders.read(file));
      }
      if (!Javac.MODERN) {
        javac.remove("fixtures/DrawCommand.java");
      }
    }
    Result result = compileWhatThisJdkCan();
    assertThat(result.otherErrors()).as("errors that are not findings").isEmpty();
    assertThat(result.findings())
        .filteredOn(
            finding -> cases.stream().noneMatch(each -> each.sources.containsKey(finding.file())))
        .as("findings outside the cases")
        .isEmpty();
    return cases.stream()
        .map(each -> DynamicTest.dynamicTest(each.name, () -> verify(each, result)));
  }

  private Result compileWhatThisJdkCan() {
    Result result = javac.run();
    while (!Javac.tooModern(result).isEmpty()) {
      List<String> rejected = Javac.tooModern(result);
      for (Case each : cases) {
        if (rejected.stream().anyMatch(each.sources::containsKey)
            && !each.name.equals("fixtures")) {
          each.sources.keySet().forEach(javac::remove);
        }
      }
      rejected.forEach(javac::remove);
      result = javac.run();
    }
    return result;
  }

  private static void verify(Case each, Result result) {
    assumeTrue(result.sources().keySet().containsAll(each.sources.keySet()), "needs a newer JDK");
    try {
      Marks.verify(each.sources, result.findings(), each.alternatives);
      String messages =
          result.findings().stream()
              .filter(finding -> each.sources.containsKey(finding.file()))
              .map(Finding::message)
              .collect(joining("\n"));
      each.phrases.forEach(phrase -> assertThat(messages).contains(phrase));
    } catch (AssertionError failure) {
      // Surefire shows a dynamic test by its number only.
      throw new AssertionError("'" + each.name + "': " + failure.getMessage(), failure);
    }
  }

  private String imports() {
    String packages = JDK + (Javac.MODERN ? " java.lang.foreign" : "");
    if (tenure) {
      packages += CORE + (Javac.MODERN ? MEMORY : "");
    }
    return Stream.of(packages.split(" ")).map(name -> "import " + name + ".*; ").collect(joining());
  }
}
