package dev.tenure.scan;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Starts the scanner. */
public final class Main {
  private Main() {}

  /** Exits with 0 for no finding, 1 for findings, and 2 if the scan could not run. */
  public static void main(String[] args) {
    // No class that names javac may be loaded before this is known.
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      System.err.println(
          "tenure-scan: needs a JDK 17 or later, but "
              + System.getProperty("java.home")
              + " is a JRE, which has no compiler");
      System.exit(2);
    }
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    System.exit(Command.run(new Terminal(out, err, Terminal.isAttached()), args));
  }
}
