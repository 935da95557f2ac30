package dev.tenure.survey;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles a project in a javac process of its own, as a build tool that forks would. */
record Javac(Project project, List<String> flags) {
  Run plain() throws IOException, InterruptedException {
    return compile(List.of());
  }

  Run withErrorProne(Checker checker) throws IOException, InterruptedException {
    List<String> plugin = new ArrayList<>(List.of("-Xplugin:ErrorProne", "-XepDisableAllChecks"));
    // A check that has been renamed must not pass for one that found nothing.
    checker.checks().forEach(check -> plugin.add("-Xep:" + check));
    flags.stream().filter(flag -> !flag.startsWith("-J")).forEach(plugin::add);
    List<Path> tools =
        Project.list(project.home().resolve("tools")).stream()
            .filter(jar -> checker.needs(jar.getFileName().toString()))
            .toList();
    return compile(
        List.of(
            "-processorpath",
            Project.joined(tools),
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            String.join(" ", plugin)));
  }

  private Run compile(List<String> more) throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.beside(project)) {
      List<String> options = new ArrayList<>(more);
      options.addAll(List.of("-d", scratch.folder().toString(), "-encoding", "UTF-8"));
      options.addAll(List.of("-cp", Project.joined(project.classPath()), "-proc:none"));
      options.addAll(List.of("-Xmaxerrs", "99999", "-Xmaxwarns", "99999", "-Xlint:none"));
      project
          .sources()
          .forEach(source -> options.add(project.root().relativize(source).toString()));
      List<String> lines = options.stream().map(Javac::quoted).toList();

      List<String> arguments = jvmFlags();
      arguments.add("@" + scratch.write("arguments", String.join("\n", lines)));
      Run run = Run.of("javac", arguments, project.root());
      // Status 1 means errors in the source. Any higher one means that javac itself failed.
      if (run.status() != (run.findings().stream().anyMatch(Finding::isError) ? 1 : 0)) {
        throw new IOException("javac failed on " + project.name() + ":\n" + run.printed());
      }
      return run;
    }
  }

  private List<String> jvmFlags() {
    List<String> all =
        new ArrayList<>(List.of("-J-Duser.language=en", "-J-Dstderr.encoding=UTF-8"));
    for (String name : "api file main model parser processing tree util code comp".split(" ", -1)) {
      all.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    flags.stream().filter(flag -> flag.startsWith("-J")).forEach(all::add);
    return all;
  }

  private static String quoted(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
