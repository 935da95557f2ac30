package dev.tenure.checks.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tenure.checks.suite.Check;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** One run of javac with the processor and only Tenure's checks, loaded as a user's build would. */
public final class Javac {
  /** The names of all the checks. */
  public static final List<String> CHECKS = Arrays.stream(Check.values()).map(Check::id).toList();

  /** The checks for what a program leaves undone, which no run of it traps. */
  public static final List<String> OF_LOSSES = List.of("ResourceLeak", "IncompleteReset");

  /**
   * Whether this JDK has the newest syntax and {@code java.lang.foreign}, and reads tenure-memory.
   */
  public static final boolean MODERN = Runtime.version().feature() >= 25;

  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:[\\w@][^\\n{]*? )?(?:class|interface|enum|record) (\\w+)");
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile("(?m)^(?:@[^\\n{]*? )?public [\\w ]*?(?:class|interface|enum|record) (\\w+)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
  private static final Pattern TAG = Pattern.compile("^\\[(\\w+)] ");

  private final Map<String, String> sources = new LinkedHashMap<>();
  private final List<String> flags = new ArrayList<>();
  private final List<String> pluginFlags = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>();
  private final List<Path> processorPath = new ArrayList<>();
  // Most fixtures are too short to release what they take, or to reset what they recycle.
  private List<String> checks =
      CHECKS.stream().filter(check -> !OF_LOSSES.contains(check)).toList();
  private String policy = "simple";
  private boolean tenure = true;
  private boolean libGdx = true;
  private boolean wrapped;
  private @Nullable String start;
  private Path output = Folders.fresh();

  /** A run over these sources, each in a file named after its package and its type. */
  public static Javac of(String... sources) {
    Javac javac = new Javac();
    for (String source : sources) {
      Matcher inPackage = PACKAGE.matcher(source);
      String folder = inPackage.find() ? inPackage.group(1).replace('.', '/') + "/" : "";
      javac.source(folder + fileNameOf(source), source);
    }
    return javac;
  }

  static String fileNameOf(String source) {
    Matcher type = PUBLIC_TYPE.matcher(source);
    if (!type.find() && !type.usePattern(TYPE).find(0)) {
      throw new IllegalArgumentException("no top-level type starts a line of:\n" + source);
    }
    return type.group(1) + ".java";
  }

  /** Adds a source under a path such as {@code game/Level.java}. */
  public Javac source(String file, String text) {
    assertThat(sources.put(file, text)).as("an earlier source named " + file).isNull();
    return this;
  }

  /** Adds a Java file, or all below a folder. */
  public Javac files(Path start) {
    Path root = Files.isDirectory(start) ? start : start.getParent();
    Folders.find(start, ".java").stream()
        .filter(file -> !file.endsWith("module-info.java"))
        .forEach(file -> source(Folders.nameBelow(root, file), Folders.read(file)));
    return this;
  }

  /** Adds flags of javac. */
  public Javac flags(String... more) {
    flags.addAll(List.of(more));
    return this;
  }

  /** Adds flags of Error Prone, such as {@code -XepOpt:Tenure:RequireContracts}. */
  public Javac errorProne(String... more) {
    pluginFlags.addAll(List.of(more));
    return this;
  }

  /** Runs these checks and no others. */
  public Javac only(String... names) {
    checks = List.of(names);
    return this;
  }

  /** Runs every check, those for leaks and resets too. */
  public Javac withLeaks() {
    checks = CHECKS;
    return this;
  }

  /** Sets {@code -XDcompilePolicy}, which is {@code simple} otherwise. */
  public Javac policy(String name) {
    policy = name;
    return this;
  }

  /** Puts folders or jars before the libraries, such as the output of an earlier run. */
  public Javac classPath(Path... entries) {
    classPath.addAll(List.of(entries));
    return this;
  }

  public Javac processorPath(Path... entries) {
    processorPath.addAll(List.of(entries));
    return this;
  }

  /** Leaves only the libraries on the class path, and runs no processor. */
  public Javac withoutTenure() {
    tenure = false;
    return this;
  }

  /** Leaves only lenders that lend a few types: the JDK's, LWJGL's and jMonkeyEngine's. */
  public Javac narrow() {
    libGdx = false;
    return withoutTenure();
  }

  /** Starts the checks with this argument, such as {@code -Xplugin:Tenure}, and names none. */
  public Javac plugin(String argument) {
    start = argument;
    return this;
  }

  /** Hides javac's own file manager behind another, as Gradle does. */
  public Javac wrapped() {
    wrapped = true;
    return this;
  }

  public Javac output(Path folder) {
    output = folder;
    return this;
  }

  /** Compiles, and fails on a crash or on any error that is not a finding. */
  public Result compile() {
    Result result = run();
    assumeFalse(!tooModern(result).isEmpty(), "needs a newer JDK");
    assertThat(result.otherErrors()).as("errors that are not findings").isEmpty();
    return result;
  }

  /** Compiles, and asserts that the findings are exactly the marked lines. */
  public Result assertMarked() {
    return compile().assertMarked();
  }

  /** Compiles and asserts nothing, for tests of errors that are not findings. */
  public Result run() {
    return run(Folders.fresh(), List.of());
  }

  /** The sources, by path, after Error Prone has applied the suggested fixes of a check. */
  public Map<String, String> fixed(String check) {
    Path root = Folders.fresh();
    Result result = run(root, List.of("-XepPatchChecks:" + check, "-XepPatchLocation:IN_PLACE"));
    assumeFalse(!tooModern(result).isEmpty(), "needs a newer JDK");
    assertThat(result.otherErrors()).as("errors that are not findings").isEmpty();
    Map<String, String> fixed = new LinkedHashMap<>();
    sources.keySet().forEach(file -> fixed.put(file, Folders.read(root.resolve(file))));
    return fixed;
  }

  /**
   * The files that an old javac itself rejects. The same tests run on a new JDK, where nothing is
   * excused, so this hides no broken test.
   */
  static List<String> tooModern(Result result) {
    return result.otherErrors().stream()
        .filter(
            error ->
                !MODERN && error.check().isEmpty() && result.sources().containsKey(error.file()))
        .map(Finding::file)
        .toList();
  }

  void remove(String file) {
    sources.remove(file);
  }

  private Result run(Path root, List<String> patchFlags) {
    List<Path> files = new ArrayList<>();
    sources.forEach((file, text) -> files.add(Folders.write(root.resolve(file), text)));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StringWriter printed = new StringWriter();
    boolean passed;
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      manager.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(output)));
      manager.setLocationFromPaths(StandardLocation.CLASS_PATH, fullClassPath());
      manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      // The tools themselves come from the parent of this path's class loader.
      manager.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, processorPath);
      passed =
          compiler
              .getTask(
                  printed,
                  wrapped ? new ForwardingJavaFileManager<>(manager) {} : manager,
                  diagnostics,
                  options(patchFlags),
                  null,
                  manager.getJavaFileObjectsFromPaths(files))
              .call();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<Finding> findings = new ArrayList<>();
    List<Finding> others = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic :
        List.copyOf(diagnostics.getDiagnostics())) {
      Finding finding = describe(diagnostic, root);
      if (CHECKS.contains(finding.check())) {
        findings.add(finding);
      } else if (diagnostic.getKind() != Diagnostic.Kind.NOTE || finding.check().equals("Tenure")) {
        others.add(finding);
      }
    }
    assertThat(others).as("crashes").noneMatch(other -> other.check().equals("crash"));
    boolean explained =
        diagnostics.getDiagnostics().stream().anyMatch(d -> d.getKind() == Diagnostic.Kind.ERROR);
    assertThat(passed || explained).as("javac failed with no error:\n%s", printed).isTrue();
    assertThat(printed.toString()).as("what javac printed").doesNotContain("\tat ");
    return new Result(new LinkedHashMap<>(sources), findings, others, output);
  }

  private List<String> options(List<String> patchFlags) {
    List<String> plugin =
        new ArrayList<>(
            List.of("-Xplugin:ErrorProne", "-XepDisableAllChecks", "-XepIgnoreUnknownCheckNames"));
    checks.forEach(check -> plugin.add("-Xep:" + check));
    if (start != null) {
      plugin.clear();
      plugin.add(start);
    }
    plugin.addAll(patchFlags);
    plugin.addAll(pluginFlags);
    List<String> options =
        new ArrayList<>(
            List.of("-Xmaxerrs", "9999", "-Xmaxwarns", "9999", "--should-stop=ifError=FLOW"));
    options.add("-XDcompilePolicy=" + policy);
    options.add("-XDaddTypeAnnotationsToSymbol=true");
    options.addAll(tenure ? List.of() : List.of("-proc:none"));
    options.add(String.join(" ", plugin));
    options.addAll(flags);
    return options;
  }

  private List<Path> fullClassPath() {
    List<Path> entries = new ArrayList<>(classPath);
    Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(entry -> tenure || !isTenure(entry))
        .filter(entry -> libGdx || !entry.getFileName().toString().startsWith("gdx"))
        .forEach(entries::add);
    return entries;
  }

  private static boolean isTenure(Path entry) {
    return Files.isDirectory(entry) || entry.getFileName().toString().startsWith("tenure-");
  }

  private static Finding describe(Diagnostic<? extends JavaFileObject> diagnostic, Path root) {
    String message = diagnostic.getMessage(Locale.ROOT);
    Matcher tag = TAG.matcher(message);
    String check =
        diagnostic.getCode().endsWith("error.prone.crash")
            ? "crash"
            : tag.find() ? tag.group(1) : "";
    JavaFileObject source = diagnostic.getSource();
    String file = source == null ? "" : Folders.nameBelow(root, root.resolve(source.getName()));
    return new Finding(
        file, (int) diagnostic.getLineNumber(), check, diagnostic.getKind(), message);
  }
}
