package dev.tenure.scan.analysis;

import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.suite.Check;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How to check.
 *
 * @param options as a build gives them to Error Prone, by names such as {@code Tenure:Models}
 * @param baseline the accepted findings
 */
public record Request(
    List<Path> classPath, Set<Check> checks, Map<String, String> options, List<Entry> baseline) {}
