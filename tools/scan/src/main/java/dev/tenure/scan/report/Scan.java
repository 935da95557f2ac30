package dev.tenure.scan.report;

import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Result;
import dev.tenure.scan.libraries.Libraries;
import dev.tenure.scan.sources.Project;
import java.util.Set;

/** All that a report tells. */
public record Scan(Project project, Libraries libraries, Set<Check> checks, Result result) {}
