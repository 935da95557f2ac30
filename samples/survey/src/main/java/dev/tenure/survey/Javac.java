package dev.tenure.survey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Compiles a project in a javac process of its own, as a build tool that forks would. */
record Javac(Project project, Checker checker, List<String> flags) {
  /** What one compile printed, and what it cost. */
  record Run(List<Finding> findings, Duration wall, Duration cpu) {}

  /** Compiles files below a root, by which the findings then name them. */
  Run compile(Path root, List<Path> sources) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory(project.home(), "javac");
    try {
      List<String> arguments = options(scratch.resolve("classes"));
      sources.forEach(source -> arguments.add(root.relativize(source).toString()));
      Path file = scratch.resolve("arguments");
      Files.write(file, arguments.stream().map(Javac::quoted).toList());
      return run(root, file, scratch.resolve("output"));
    } finally {
      delete(scratch);
    }
  }

  private List<String> options(Path classes) throws IOException {
    List<String> plugin = new ArrayList<>(List.of("-Xplugin:ErrorProne", "-XepDisableAllChecks"));
    // A check that has been renamed must not pass for one that found nothing.
    checker.checks().forEach(check -> plugin.add("-Xep:" + check));
    flags.stream().filter(flag -> !flag.startsWith("-J")).forEach(plugin::add);
    List<Path> tools =
        Project.list(project.home().resolve("tools")).stream()
            .filter(jar -> checker.needs(jar.getFileName().toString()))
            .toList();
    List<String> options = new ArrayList<>();
    options.addAll(List.of("-d", classes.toString(), "-encoding", "UTF-8", "-proc:none"));
    options.addAll(List.of("-cp", joined(project.classPath()), "-processorpath", joined(tools)));
    options.addAll(List.of("-Xmaxerrs", "99999", "-Xmaxwarns", "99999", "-Xlint:none"));
    options.addAll(List.of("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW"));
    options.add(String.join(" ", plugin));
    return options;
  }

  private Run run(Path root, Path arguments, Path output) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(List.of("-J-Duser.language=en", "-J-Dstderr.encoding=UTF-8"));
    for (String name : "api file main model parser processing tree util code comp".split(" ", -1)) {
      command.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    flags.stream().filter(flag -> flag.startsWith("-J")).forEach(command::add);
    command.add("@" + arguments);
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    Duration cpu = Duration.ZERO;
    try {
      // The system forgets a process's CPU time when it ends, so the last sample stands for it.
      while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
        cpu = process.info().totalCpuDuration().orElse(cpu);
      }
    } finally {
      process.destroy();
    }
    Duration wall = Duration.ofNanos(System.nanoTime() - start);
    String printed = new String(Files.readAllBytes(output), UTF_8);
    List<Finding> findings = Finding.parse(printed);
    // Status 1 means errors in the source. Any higher one means that javac itself failed.
    if (process.exitValue() != (findings.stream().anyMatch(Finding::isError) ? 1 : 0)) {
      throw new IOException("javac failed on " + project.name() + ":\n" + printed);
    }
    return new Run(findings, wall, cpu);
  }

  private static String joined(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  private static String quoted(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
