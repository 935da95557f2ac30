package dev.tenure.samples.demo;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Runs the JDK's own javac over the wrong programs, and requires one error from each check. */
final class Misuse {
  private static final List<String> EXPECTED =
      List.of(
          "BorrowEscapes",
          "GlobalSubsystem",
          "NonTrivialFrameType",
          "ResourceLeak",
          "UncheckedAllocation",
          "UseAfterReclaim");

  private static final Pattern ERROR = Pattern.compile("(?m)^\\S+:\\d+: error: (?:\\[(\\w+)]|.*)");

  private Misuse() {}

  /** Returns all that javac printed. */
  static String compile(Path sources, Path output) throws IOException, InterruptedException {
    List<String> command = command(Files.createDirectories(output).toAbsolutePath());
    JavaFiles.under(sources).forEach(file -> command.add(sources.relativize(file).toString()));
    Process javac =
        new ProcessBuilder(command).directory(sources.toFile()).redirectErrorStream(true).start();
    String printed = new String(javac.getInputStream().readAllBytes(), Charset.defaultCharset());
    int status = javac.waitFor();

    List<String> found =
        ERROR
            .matcher(printed)
            .results()
            .map(error -> Objects.requireNonNullElse(error.group(1), error.group()))
            .sorted()
            .toList();
    if (status != 1 || !found.equals(EXPECTED)) {
      throw new StepFailed(
          "javac should have reported %s, but it reported %s and exited with %s:%n%s"
              .formatted(EXPECTED, found, status, printed));
    }
    return printed;
  }

  private static List<String> command(Path output) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    for (String name :
        List.of("api", "file", "main", "model", "parser", "processing", "tree", "util")) {
      command.add("-J--add-exports=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    for (String name : List.of("code", "comp")) {
      command.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    command.addAll(
        List.of(
            "-J-XX:TieredStopAtLevel=1",
            "-J-Duser.language=en",
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepDisableAllWarnings -Xep:ResourceLeak:ERROR",
            "-processorpath",
            System.getProperty("java.class.path"),
            "-classpath",
            System.getProperty("java.class.path"),
            "-d",
            output.toString()));
    return command;
  }
}
