package dev.tenure.checks.declarations;

import com.sun.source.util.TreePath;
import dev.tenure.checks.javac.Fix;
import org.jspecify.annotations.Nullable;

/** Something wrong at the leaf of a path. */
public record Fault(TreePath at, String message, @Nullable Fix fix) {
  Fault(TreePath at, String message) {
    this(at, message, null);
  }
}
