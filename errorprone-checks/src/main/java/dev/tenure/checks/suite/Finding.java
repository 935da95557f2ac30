package dev.tenure.checks.suite;

import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.report.Message;
import org.jspecify.annotations.Nullable;

/** What a check has to say about the leaf of a path. */
public record Finding(Check check, TreePath at, Message message, @Nullable Fix fix) {}
