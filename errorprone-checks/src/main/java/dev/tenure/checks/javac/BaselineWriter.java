package dev.tenure.checks.javac;

import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.tools.javac.util.Log;
import dev.tenure.checks.baseline.Baseline;
import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.models.BadFileException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects a compilation's findings, and merges them into the baseline when it ends. */
final class BaselineWriter implements TaskListener {
  private final String file;
  private final Host host;
  private final Log log;
  private final Set<String> checked = new HashSet<>();
  private final List<Entry> found = new ArrayList<>();

  BaselineWriter(String file, Host host, Log log) {
    this.file = file;
    this.host = host;
    this.log = log;
  }

  /** Notes that a file's old entries are to go, even if it has no finding now. */
  void checked(Source source) {
    checked.add(Fingerprints.fileOf(source));
  }

  void add(Entry finding) {
    checked.add(finding.file());
    found.add(finding);
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.COMPILATION) {
      try {
        // A check that is switched off for one run keeps its entries.
        Baseline.update(
            file, old -> checked.contains(old.file()) && host.runs().test(old.check()), found);
        log.printRawLines(
            Log.WriterKind.NOTICE,
            "[Tenure] Wrote "
                + found.size()
                + (found.size() == 1 ? " finding" : " findings")
                + " to "
                + file);
      } catch (BadFileException e) {
        Compilation.fail(log, e);
      }
    }
  }
}
