package dev.tenure.checks.flow;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.tenure.checks.testing.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Plants a use after a free at the start of every block and case of a file, on a marked line. */
final class Planter extends TreeScanner<Void, Void> {
  /** What the planted code needs. */
  static final String SUPPORT =
      """
      package planted;
      public class Seeds {
        public static com.badlogic.gdx.utils.Pool<float[]> pool;
      }
      """;

  private static final String FAULT =
      "\n{ float[] seed = planted.Seeds.pool.obtain(); planted.Seeds.pool.free(seed);"
          + " seed[0]++; } // BUG: UseAfterReclaim\n";

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Long> places = new ArrayList<>();

  private Planter(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  static String plant(Path file) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, List.of("-proc:none"), null, files.getJavaFileObjects(file));
      CompilationUnitTree unit = task.parse().iterator().next();
      Planter planter = new Planter(unit, Trees.instance(task).getSourcePositions());
      planter.scan(unit, null);
      StringBuilder text = new StringBuilder(Folders.read(file));
      planter.places.sort(Comparator.reverseOrder());
      planter.places.forEach(place -> text.insert(place.intValue(), FAULT));
      return text.toString();
    }
  }

  @Override
  public Void visitBlock(BlockTree block, Void unused) {
    plantBefore(block.getStatements());
    return super.visitBlock(block, null);
  }

  @Override
  public Void visitCase(CaseTree tree, Void unused) {
    if (tree.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
      plantBefore(tree.getStatements());
    }
    return super.visitCase(tree, null);
  }

  private void plantBefore(List<? extends StatementTree> statements) {
    if (!statements.isEmpty()) {
      StatementTree first = statements.get(0);
      places.add(
          callsConstructor(first)
              ? positions.getEndPosition(unit, first)
              : positions.getStartPosition(unit, first));
    }
  }

  private static boolean callsConstructor(StatementTree tree) {
    return tree instanceof ExpressionStatementTree statement
        && statement.getExpression() instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof IdentifierTree name
        && (name.getName().contentEquals("this") || name.getName().contentEquals("super"));
  }
}
