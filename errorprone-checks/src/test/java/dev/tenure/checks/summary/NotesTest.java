package dev.tenure.checks.summary;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.report.Messages;
import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class NotesTest {
  private static final Path PAGE = Path.of("../docs/analysis.md");

  private static String block(String language, int index) {
    return Folders.read(PAGE).split("```" + language + "\n", -1)[index + 1].split("```", -1)[0];
  }

  @Test
  void theDumpIsTheOneThatThePageShows() {
    Result result = Javac.of(block("java", 0)).errorProne("-XepOpt:Tenure:Dump=Gun#fire").compile();
    assertThat(result.others())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .isEqualToIgnoringWhitespace(block("text", 0));
    assertThat(block("text", 1)).containsIgnoringWhitespaces(result.message());
  }

  @Test
  void aDumpNeedsAMethod() {
    assertThat(Javac.of("class Gun {}").errorProne("-XepOpt:Tenure:Dump=Gun").run().otherErrors())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("needs a class and a method");
  }

  @Test
  void limitsAreCountedOnRequest() {
    String source =
        """
        class Deep {
          Deep next;

          void far(com.badlogic.gdx.utils.Pool<Deep> pool) {
            pool.free(next.next.next.next.next);
          }
        }
        """;
    assertThat(Javac.of(source).compile().others()).isEmpty();
    assertThat(Javac.of(source).errorProne("-XepOpt:Tenure:CountLimits").compile().others())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("more than 4 fields away from what a caller can name: 1 (far)");
  }

  @Test
  void aCrashKeepsItsStackTrace() throws IOException {
    Path file = Folders.write(Folders.fresh().resolve("Gun.java"), "class Gun {}");
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, List.of("-proc:none"), null, files.getJavaFileObjects(file));
      CompilationUnitTree tree = task.parse().iterator().next();
      TypeElement type = (TypeElement) task.analyze().iterator().next();
      Unit unit =
          new Unit(
              new Source(tree, Trees.instance(task)),
              (ClassTree) tree.getTypeDecls().get(0),
              type,
              null,
              null);
      RuntimeException bug = new IllegalStateException("outer", new ArithmeticException("inner"));
      assertThat(Messages.of(unit.crashed(bug)).text())
          .contains(
              "'Gun' was not checked",
              "IllegalStateException: outer",
              "NotesTest.aCrashKeepsItsStackTrace",
              "Caused by: java.lang.ArithmeticException: inner");
    }
  }
}
