package dev.tenure.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one run of a JDK's program printed, and what it cost. */
record Run(int status, String printed, Duration wall, Duration cpu) {
  /** Runs {@code java} or {@code javac} of this JDK in a folder. */
  static Run of(String program, List<String> arguments, Path folder)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", program).toString());
    command.addAll(arguments);
    Path output = Files.createTempFile("survey", ".txt");
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      Duration cpu = Duration.ZERO;
      // The system forgets a process's CPU time when it ends, so the last sample stands for it.
      while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
        cpu = process.info().totalCpuDuration().orElse(cpu);
      }
      Duration wall = Duration.ofNanos(System.nanoTime() - start);
      return new Run(process.exitValue(), new String(Files.readAllBytes(output), UTF_8), wall, cpu);
    } finally {
      process.destroy();
      Files.delete(output);
    }
  }

  List<Finding> findings() {
    return Finding.parse(printed);
  }
}
