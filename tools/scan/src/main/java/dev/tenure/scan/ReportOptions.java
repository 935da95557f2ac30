package dev.tenure.scan;

import dev.tenure.scan.report.HtmlReport;
import dev.tenure.scan.report.SarifReport;
import dev.tenure.scan.report.Scan;
import dev.tenure.scan.report.Summary;
import dev.tenure.scan.report.TextReport;
import dev.tenure.scan.sources.ScanException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to report. */
final class ReportOptions {
  enum Format {
    TEXT,
    SARIF,
    HTML
  }

  @Option(
      names = "--format",
      paramLabel = "text|sarif|html",
      description = "The form of the report. The default is text.")
  Format format = Format.TEXT;

  @Option(names = "--output", paramLabel = "FILE", description = "Write the report to this file.")
  @Nullable Path output;

  @Option(
      names = "--verbose",
      description = "Shorten no list in the summary, and name the unresolved files.")
  boolean verbose;

  /** Finds a wrong path before the scan, which may take a while. */
  void requireWritable() {
    if (output == null) {
      return;
    }
    if (Files.isDirectory(output)) {
      throw new ScanException("cannot write " + output + ": it is a folder");
    }
    try {
      Path folder = output.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new ScanException("cannot make the folder of " + output, e);
    }
  }

  /** Writes the report, and the summary where it cannot spoil a document. */
  void write(Scan scan, Terminal terminal) {
    String report =
        switch (format) {
          case TEXT -> TextReport.of(scan, output == null && terminal.hasColour());
          case SARIF -> SarifReport.of(scan);
          case HTML -> HtmlReport.of(scan);
        };
    if (output == null) {
      terminal.out().print(report);
      if (terminal.out().checkError()) {
        throw new ScanException("cannot write the report to the standard output");
      }
    } else {
      try {
        Files.write(output, report.getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new ScanException("cannot write " + output, e);
      }
    }
    boolean outIsTaken = output == null && format != Format.TEXT;
    (outIsTaken ? terminal.err() : terminal.out()).print(summaryOf(scan));
  }

  String summaryOf(Scan scan) {
    return Summary.of(scan, verbose);
  }
}
