package dev.tenure.scan;

import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Analyser;
import dev.tenure.scan.analysis.Request;
import dev.tenure.scan.analysis.Result;
import dev.tenure.scan.libraries.Libraries;
import dev.tenure.scan.report.Resources;
import dev.tenure.scan.report.Scan;
import dev.tenure.scan.report.Words;
import dev.tenure.scan.sources.Project;
import dev.tenure.scan.sources.ScanException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line, and the order of a scan. */
@CommandLine.Command(
    name = "tenure-scan",
    description =
        "Finds the misuse of pools, native memory and resources in a folder of Java code.",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    footer = "%nExit status: 0 for no finding, 1 for findings, 2 if the scan could not run.")
final class Command implements Callable<Integer> {
  private static final int CLEAN = 0;
  private static final int FINDINGS = 1;
  private static final int FAILED = 2;

  /** javac and the checks recurse as deeply as the code nests. */
  private static final long STACK_BYTES = 256L << 20;

  @Parameters(paramLabel = "DIRECTORY", arity = "0..1", description = "The folder to scan.")
  @Nullable Path folder;

  @Mixin InputOptions input = new InputOptions();
  @Mixin CheckOptions checking = new CheckOptions();
  @Mixin BaselineOptions baseline = new BaselineOptions();
  @Mixin ReportOptions reporting = new ReportOptions();

  @Option(names = "--explain", paramLabel = "CHECK", description = "Print the page of a check.")
  @Nullable Check explained;

  @Option(names = "--version", description = "Print the version.")
  boolean version;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  private final Terminal terminal;

  private Command(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs the scanner, and gives its exit status. */
  static int run(Terminal terminal, String... args) {
    CommandLine line =
        new CommandLine(new Command(terminal))
            .registerConverter(Check.class, CheckOptions::named)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(terminal.out())
            .setErr(terminal.err())
            .setParameterExceptionHandler((e, given) -> fail(terminal, e.getMessage()))
            .setExecutionExceptionHandler((e, command, parsed) -> fail(terminal, e));
    FutureTask<Integer> scan = new FutureTask<>(() -> line.execute(args));
    new Thread(null, scan, "tenure-scan", STACK_BYTES).start();
    try {
      return scan.get();
    } catch (ExecutionException e) {
      return fail(terminal, e.getCause() == null ? e : e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return fail(terminal, "interrupted");
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static int fail(Terminal terminal, Throwable cause) {
    if (cause instanceof ScanException || cause instanceof BadFileException) {
      return fail(terminal, cause.getMessage());
    }
    for (Throwable inner = cause; inner != null; inner = inner.getCause()) {
      if (inner instanceof OutOfMemoryError) {
        return fail(terminal, "out of memory; give Java more, as in java -Xmx4g -jar ...");
      }
    }
    fail(terminal, "stopped because of a bug in Tenure: " + cause);
    cause.printStackTrace(terminal.err());
    return FAILED;
  }

  private static int fail(Terminal terminal, @Nullable String cause) {
    String oneLine = String.valueOf(cause).replaceAll("\\s*\\R\\s*", " ");
    terminal.err().println("tenure-scan: " + Words.printable(oneLine));
    return FAILED;
  }

  @Override
  public Integer call() {
    if (version) {
      terminal.out().println("tenure-scan " + Resources.version());
      return CLEAN;
    } else if (explained != null) {
      terminal.out().print(Resources.pageOf(explained));
      return CLEAN;
    }
    Path scanned = folder != null ? folder : baseline.giveBackFolder();
    if (scanned == null) {
      throw new ScanException("name the folder to scan; --help lists the options");
    }
    reporting.requireWritable();
    Scan scan = scan(scanned, baseline.accepted());
    String newBaseline = baseline.target();
    if (newBaseline != null) {
      terminal.out().print(reporting.summaryOf(scan));
      terminal.out().println(BaselineOptions.write(newBaseline, scan));
      return CLEAN;
    }
    reporting.write(scan, terminal);
    return scan.result().issues().isEmpty() ? CLEAN : FINDINGS;
  }

  private Scan scan(Path scanned, List<Entry> accepted) {
    terminal.progress("Reading " + scanned);
    Project project = input.read(scanned);
    Libraries libraries = input.librariesOf(project, terminal::progress);
    List<Path> classPath = new ArrayList<>(project.modelRoots());
    classPath.addAll(libraries.classPath());
    Request request = new Request(classPath, checking.checks(), checking.asInABuild(), accepted);
    Result result = Analyser.run(project.sources(), request, terminal::progress);
    return new Scan(project, libraries, request.checks(), result);
  }
}
