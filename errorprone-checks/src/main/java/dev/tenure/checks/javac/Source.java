package dev.tenure.checks.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The text and the lines of one source file. */
public final class Source {
  private static final int LONGEST_QUOTE = 60;

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private @Nullable CharSequence content;

  public Source(CompilationUnitTree unit, Trees trees) {
    this.unit = unit;
    this.positions = trees.getSourcePositions();
  }

  public CompilationUnitTree unit() {
    return unit;
  }

  /** The file's name without its folder. */
  public String fileName() {
    String path = unit.getSourceFile().getName();
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  public long start(Tree tree) {
    return positions.getStartPosition(unit, tree);
  }

  public long end(Tree tree) {
    return positions.getEndPosition(unit, tree);
  }

  public long line(long position) {
    return unit.getLineMap().getLineNumber(Math.max(0, position));
  }

  /** The source of a tree as it is written; empty if javac made the tree up. */
  public String rawText(Tree tree) {
    long start = start(tree);
    long end = end(tree);
    CharSequence all = content();
    boolean written = start >= 0 && end > start && end <= all.length();
    return written ? all.subSequence((int) start, (int) end).toString() : "";
  }

  /** The source of a tree on one line; empty if javac made the tree up. */
  public String text(Tree tree) {
    String all = rawText(tree);
    StringBuilder text = new StringBuilder();
    boolean gap = false;
    for (int i = 0; i < all.length(); i++) {
      char c = all.charAt(i);
      boolean blank =
          c <= ' ' || (c > '~' && (Character.isISOControl(c) || Character.isSpaceChar(c)));
      if (!blank) {
        if (gap && c != '.') {
          text.append(' ');
        }
        text.append(c);
      }
      gap = blank;
    }
    return text.toString();
  }

  /** The source of a tree, cut short to fit in a message. */
  public String quote(Tree tree) {
    String text = text(tree);
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE - 3)) + "...";
  }

  private CharSequence content() {
    if (content == null) {
      try {
        content = unit.getSourceFile().getCharContent(true);
      } catch (IOException e) {
        // Quotes are a courtesy; the finding stands without them.
        content = "";
      }
    }
    return content;
  }
}
