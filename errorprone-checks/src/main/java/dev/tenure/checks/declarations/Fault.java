package dev.tenure.checks.declarations;

import com.google.errorprone.fixes.SuggestedFix;
import com.sun.source.util.TreePath;
import org.jspecify.annotations.Nullable;

/** Something wrong at the leaf of a path. */
public record Fault(TreePath at, String message, @Nullable SuggestedFix fix) {
  Fault(TreePath at, String message) {
    this(at, message, null);
  }
}
