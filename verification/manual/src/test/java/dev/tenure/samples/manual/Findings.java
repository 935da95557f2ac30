package dev.tenure.samples.manual;

import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * What javac says of a page's blocks, with the processor, all of Tenure's checks and Error Prone's
 * own errors.
 *
 * @param found each finding, in the form of {@link Block#marks}
 * @param printed the same findings as javac prints them
 */
record Findings(List<String> found, List<String> printed) {
  private static final Pattern CHECK = Pattern.compile("\\A\\[(\\w+)]");

  static Findings of(List<Block> blocks, Path output) throws IOException {
    Findings findings = new Findings(new ArrayList<>(), new ArrayList<>());
    List<Block> remaining = new ArrayList<>(blocks);
    while (!remaining.isEmpty()) {
      var all = compile(remaining, Files.createTempDirectory(output, "classes"));
      // An error from javac or the processor keeps the checks from running on any block.
      var early = all.stream().filter(Findings::stopsTheChecks).toList();
      var rejected = early.stream().map(Diagnostic::getSource).toList();
      if (!remaining.removeIf(rejected::contains)) {
        all.forEach(findings::add);
        break;
      }
      early.stream().filter(each -> each.getSource() instanceof Block).forEach(findings::add);
    }
    return findings;
  }

  private static boolean stopsTheChecks(Diagnostic<?> diagnostic) {
    return diagnostic.getKind() == Diagnostic.Kind.ERROR
        && !diagnostic.getCode().endsWith(".error.prone");
  }

  private void add(Diagnostic<? extends JavaFileObject> diagnostic) {
    String message = diagnostic.getMessage(Locale.ROOT);
    Matcher check = CHECK.matcher(message);
    String level = diagnostic.getKind() == Diagnostic.Kind.ERROR ? "error" : "warning";
    found.add(
        diagnostic.getSource() instanceof Block block
            ? block.finding(
                diagnostic.getLineNumber(), level, check.find() ? check.group(1) : "javac")
            : diagnostic.toString());
    printed.add(diagnostic.toString());
  }

  private static List<Diagnostic<? extends JavaFileObject>> compile(
      List<Block> blocks, Path output) {
    String classPath = System.getProperty("java.class.path");
    List<String> options =
        List.of(
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepDisableAllWarnings" + tenureWarnings(),
            "-processorpath",
            classPath,
            "-classpath",
            classPath,
            "-d",
            output.toString());
    DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
    var _ =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, collector, options, null, blocks)
            .call();
    return collector.getDiagnostics().stream()
        .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
        .toList();
  }

  private static String tenureWarnings() {
    return ServiceLoader.load(BugChecker.class).stream()
        .map(ServiceLoader.Provider::type)
        .filter(type -> type.getName().startsWith("dev.tenure."))
        .filter(
            type ->
                type.getAnnotation(BugPattern.class).severity() == BugPattern.SeverityLevel.WARNING)
        .map(type -> " -Xep:" + nameOf(type) + ":WARN")
        .collect(Collectors.joining());
  }

  private static String nameOf(Class<?> check) {
    String name = check.getAnnotation(BugPattern.class).name();
    return name.isEmpty() ? check.getSimpleName() : name;
  }
}
