package dev.tenure.survey;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.tenure.survey.Plant.Edit;
import dev.tenure.survey.Plant.Kind;
import dev.tenure.survey.Reclaim.Lender;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Lists the faults that can be planted in a source file: of each kind, one for each method. */
final class Planter extends TreePathScanner<@Nullable Void, @Nullable Void> {
  /** A field of {@code TempVars} for each type that a method may return. */
  private static final Map<String, String> SCRATCH =
      Map.of(
          "Vector2f", "vect2d",
          "Vector3f", "vect1",
          "Quaternion", "quat1",
          "Matrix3f", "tempMat3",
          "Matrix4f", "tempMat4",
          "BoundingVolume", "bbox");

  private final CompilationUnitTree file;
  private final SourcePositions positions;
  private final List<Plant> plants = new ArrayList<>();

  private Planter(CompilationUnitTree file, SourcePositions positions) {
    this.file = file;
    this.positions = positions;
  }

  static List<Plant> plantsIn(String source) throws IOException {
    JavaFileObject text = SimpleJavaFileObject.forSource(URI.create("text:/Source.java"), source);
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-proc:none"), null, List.of(text));
    CompilationUnitTree file = task.parse().iterator().next();
    Planter planter = new Planter(file, Trees.instance(task).getSourcePositions());
    planter.scan(file, null);
    return planter.plants;
  }

  @Override
  public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
    List<Reclaim> reclaims = Reclaim.in(getCurrentPath());
    for (Kind kind : Kind.values()) {
      for (Reclaim reclaim : reclaims.reversed()) {
        List<Edit> edits =
            switch (kind) {
              case EARLY_RECLAIM -> early(reclaim);
              case RETURNED_SCRATCH -> returned(reclaim, method);
              case SKIPPED_RECLAIM -> skipped(reclaim, reclaims);
              case SECOND_FREE -> twice(reclaim);
            };
        if (!edits.isEmpty()) {
          int line = line(edits.getFirst().start());
          plants.add(new Plant(kind, line, line(start(method)), line(end(method)), edits));
          break;
        }
      }
    }
    return super.visitMethod(method, null);
  }

  private List<Edit> early(Reclaim reclaim) {
    StatementTree use = reclaim.lastUse();
    if (use == null) {
      return List.of();
    }
    if (reclaim.statement() instanceof VariableTree) {
      // The resource still closes at the end, so it gets a new frame to close.
      return List.of(insert(use, reclaim.owner() + ".pop().push(); "));
    }
    return List.of(insert(use, reclaim.statement() + " "), replace(reclaim.statement(), ""));
  }

  private List<Edit> returned(Reclaim reclaim, MethodTree method) {
    List<? extends StatementTree> rest =
        reclaim.after().isEmpty() ? reclaim.before() : reclaim.after();
    if (rest.isEmpty()
        || !(rest.getLast() instanceof ReturnTree exit)
        || exit.getExpression() == null) {
      return List.of();
    }
    List<VariableTree> scratch = new ArrayList<>(reclaim.loans());
    for (StatementTree earlier : reclaim.before()) {
      if (reclaim.lender() == Lender.POOL
          && earlier instanceof VariableTree local
          && local.getName().contentEquals(reclaim.owner())) {
        scratch.add(local);
      }
    }
    for (VariableTree local : scratch) {
      if (String.valueOf(local.getType()).equals(String.valueOf(method.getReturnType()))) {
        return List.of(replace(exit.getExpression(), local.getName().toString()));
      }
    }
    String field = SCRATCH.get(String.valueOf(method.getReturnType()));
    if (reclaim.lender() != Lender.TEMP_VARS || field == null || reclaim.after().isEmpty()) {
      return List.of();
    }
    return List.of(
        replace(exit.getExpression(), "planted"),
        insert(reclaim.statement(), "var planted = " + reclaim.owner() + "." + field + "; "));
  }

  /** Only where the same loan is still ended on another path is one path's leak a fault. */
  private List<Edit> skipped(Reclaim reclaim, List<Reclaim> all) {
    boolean leaves = !reclaim.after().isEmpty() && reclaim.after().getLast() instanceof ReturnTree;
    boolean ended =
        all.stream()
            .anyMatch(
                other ->
                    other.owner().equals(reclaim.owner())
                        && start(other.statement()) > start(reclaim.statement()));
    return reclaim.lender() == Lender.TEMP_VARS && leaves && ended
        ? List.of(replace(reclaim.statement(), ""))
        : List.of();
  }

  private List<Edit> twice(Reclaim reclaim) {
    return reclaim.lender() == Lender.POOL
        ? List.of(insert(reclaim.statement(), reclaim.statement() + " "))
        : List.of();
  }

  private Edit insert(Tree before, String text) {
    return new Edit(start(before), start(before), text);
  }

  private Edit replace(Tree tree, String text) {
    return new Edit(start(tree), end(tree), text);
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(file, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(file, tree);
  }

  private int line(int position) {
    return (int) file.getLineMap().getLineNumber(position);
  }
}
