package dev.tenure.scan;

import dev.tenure.scan.report.Words;
import java.io.Console;
import java.io.PrintWriter;
import picocli.CommandLine.Help.Ansi;

/** The two streams of the scanner, and a line of progress if a person is watching. */
final class Terminal {
  private static final String ERASE_LINE = "\r\033[K";
  private static final long NANOS_BETWEEN_UPDATES = 100_000_000;
  private static final int WIDTH = 78;

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean watched;
  private long shownAt;
  private String shown = "";

  Terminal(PrintWriter out, PrintWriter err, boolean watched) {
    this.out = out;
    this.err = err;
    this.watched = watched;
  }

  /** Whether this process writes to a terminal that understands escape codes. */
  @SuppressWarnings(
      "SystemConsoleNull") // Java 17 has no isTerminal; picocli calls it on later ones.
  static boolean isAttached() {
    Console console = System.console();
    return console != null && Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM"));
  }

  boolean hasColour() {
    return watched;
  }

  /** Shows what the scanner is doing. A count, which follows a colon, is updated now and then. */
  void progress(String doing) {
    if (!watched) {
      return;
    }
    boolean onlyCounts = doing.contains(": ") && shown.contains(": ");
    if (!onlyCounts || System.nanoTime() - shownAt > NANOS_BETWEEN_UPDATES) {
      shown = Words.printable(doing.substring(0, Math.min(WIDTH, doing.length())));
      shownAt = System.nanoTime();
      err.print(ERASE_LINE + shown);
      err.flush();
    }
  }

  PrintWriter out() {
    endProgress();
    return out;
  }

  PrintWriter err() {
    endProgress();
    return err;
  }

  private void endProgress() {
    if (!shown.isEmpty()) {
      shown = "";
      err.print(ERASE_LINE);
      err.flush();
    }
  }
}
