package dev.tenure.scan.sources;

import java.util.List;

/**
 * The files of one run of javac.
 *
 * @param checked the files whose findings come from this run
 * @param support the files that those need, and that another batch checks
 */
public record Batch(List<SourceFile> checked, List<SourceFile> support) {}
