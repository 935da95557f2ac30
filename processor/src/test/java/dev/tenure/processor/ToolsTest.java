package dev.tenure.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.pool.Pooled;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor in the builds that people have, each in a javac of its own. */
class ToolsTest {
  private static final String PROCESSOR = TenureProcessor.class.getName();

  @TempDir Path folder;

  @Test
  void generatedCodeIsCleanUnderLintErrorProneAndNullAway() throws Exception {
    Build.assumeStructs();
    Workspace workspace = new Workspace(folder);
    List<String> files =
        List.of(
            workspace.write(
                "game/Game.java",
                """
                package game;

                import dev.tenure.memory.Length;
                import dev.tenure.memory.Struct;
                import dev.tenure.pool.Inline;
                import dev.tenure.pool.Pooled;
                import dev.tenure.pool.Resettable;
                import java.util.List;
                import org.jspecify.annotations.NullMarked;
                import org.jspecify.annotations.Nullable;

                @NullMarked
                public final class Game {
                  public enum Kind { A, B }
                  public record Point(float x, byte y, char c, boolean on) {}
                  @Pooled @Struct public record Tag() {}
                  @Pooled @Struct public record Flag(boolean on, Tag tag) {}
                  @Pooled public record Unit(
                      Point at, Kind kind, GameUnitHandle leader, org.joml.Vector3f speed, String name, @Nullable String title,
                      List<@Nullable String> orders, Object any, int values, org.joml.Vector2i dests, @Nullable Object maybe, @Nullable Point goal, Tag tag) {}
                  @SuppressWarnings("ArrayRecordComponent")
                  @Struct public record Draw(Point at, Kind kind, GameUnitHandle unit, org.joml.Vector3f speed, @Length(2) boolean[] on, @Length(4) double[] indexes) {}
                  @SuppressWarnings("ArrayRecordComponent")
                  @Pooled public record Ship(
                      @Inline org.joml.Matrix4f world, @Inline(4) short[] ammo, @Inline(2) Kind[] kinds, @Inline(2) Point[] path,
                      @Inline(2) GameUnitHandle[] crew, @Inline(2) Tag[] tags) {}
                  @Pooled public static final class Plain {}
                  @Pooled public static final class Orc implements Resettable { @Override public void reset() {} }

                  private Game() {}
                }
                """));
    List<String> options =
        new ArrayList<>(
            List.of(
                "-cp",
                Workspace.CLASS_PATH,
                "-processorpath",
                Workspace.toolPath(),
                "-processor",
                PROCESSOR,
                "-Xlint:all,-processing,-classfile",
                "-Xdoclint:all,-missing",
                "-Werror",
                "-XDcompilePolicy=simple",
                "--should-stop=ifError=FLOW",
                "-Xplugin:ErrorProne -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR"
                    + " -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:JSpecifyMode=true"));
    for (String internal :
        List.of(
            "api",
            "code",
            "comp",
            "file",
            "main",
            "model",
            "parser",
            "processing",
            "tree",
            "util")) {
      options.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + internal + "=ALL-UNNAMED");
    }
    assertThat(workspace.javac(options, files)).isEmpty();
    assertThat(folder.resolve("classes/game/GameUnitRef.java"))
        .content()
        .contains("@NullMarked", "@Nullable String title()", "List<@Nullable String> orders()");
  }

  @Test
  void aNamedModuleNeedsToReadNothingButTenure() throws Exception {
    Workspace workspace = new Workspace(folder);
    String modules =
        Workspace.locationOf(Pooled.class)
            + File.pathSeparator
            + Workspace.locationOf(Nullable.class);
    List<String> files =
        List.of(
            workspace.write(
                "module-info.java",
                "module game { requires transitive dev.tenure.core; exports game; }"),
            workspace.write(
                "game/Dot.java",
                """
                package game;

                @dev.tenure.pool.Pooled(capacity = 1)
                public record Dot(int x, DotHandle next) {
                  public static void main(String[] args) {
                    var pool = new DotPool();
                    System.out.print(pool.get(pool.allocate(new Dot(4, null))).x() + " " + pool.allocate());
                  }
                }
                """));
    assertThat(
            workspace.javac(
                List.of(
                    "-Xlint:all", "-Werror", "-p", modules, "-processorpath", Workspace.CLASS_PATH),
                files))
        .isEmpty();

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String runtime =
        Workspace.locationOf(Pooled.class) + File.pathSeparator + workspace.folder("classes");
    assertThat(
            Workspace.execute(
                List.of(java, "-p", runtime, "--limit-modules", "game", "-m", "game/game.Dot")))
        .isEqualTo("4 DotHandle[null]");
  }

  @Test
  void aLeafMayBeInAPackageThatIsNotExported() throws Exception {
    String modules =
        Workspace.locationOf(Pooled.class)
            + File.pathSeparator
            + Workspace.locationOf(Nullable.class);
    Workspace library = new Workspace(folder.resolve("library"));
    library.javac(
        List.of("-proc:none"),
        List.of(
            library.write("module-info.java", "module lib { exports lib; }"),
            library.write("lib/Cell.java", "package lib; public record Cell(lib.own.Kind kind) {}"),
            library.write("lib/own/Kind.java", "package lib.own; public enum Kind { A }")));
    Workspace game = new Workspace(folder.resolve("game"));
    game.javac(
        List.of(
            "-Xlint:all",
            "-Werror",
            "-p",
            modules + File.pathSeparator + library.folder("classes"),
            "-processorpath",
            Workspace.CLASS_PATH),
        List.of(
            game.write(
                "module-info.java",
                "module game { requires transitive dev.tenure.core; requires transitive lib;"
                    + " exports game; }"),
            game.write("game/own/Mood.java", "package game.own; public enum Mood { CALM }"),
            game.write(
                "game/Unit.java",
                """
                package game;

                @dev.tenure.pool.Pooled
                @SuppressWarnings("exports")
                public record Unit(lib.Cell cell, game.own.Mood mood) {}
                """)));
    assertThat(folder.resolve("game/classes/game/UnitRef.java"))
        .content()
        .contains("Cell cell()", "Mood mood()")
        .doesNotContain("cellKind");
  }

  @Test
  void flatTypesAndHandlesMayComeFromALibrary() throws Exception {
    Workspace library = new Workspace(folder.resolve("library"));
    library.javac(
        List.of("-cp", Workspace.CLASS_PATH, "-processor", PROCESSOR),
        library.writeSources(
            "package lib; @Pooled public record Cell(int z, int a, Thread.State state, CellHandle"
                + " next) {}",
            "package lib; public record Sealed(Secret secret) {}",
            "package lib; enum Secret { A }"));
    Workspace game = new Workspace(folder.resolve("game"));
    game.javac(
        List.of(
            "-cp",
            Workspace.CLASS_PATH + File.pathSeparator + library.folder("classes"),
            "-processor",
            PROCESSOR),
        game.writeSources(
            "@Pooled record Unit(lib.Cell cell, lib.Sealed kept) {}",
            Build.driver(
                """
                var pool = new UnitPool();
                var unit = pool.get(pool.allocateOrThrow());
                unit.setCellA(2);
                result = unit.cell() + " " + unit.kept();
                """)));
    assertThat(game.callDriver(library.folder("classes")))
        .isEqualTo("Cell[z=0, a=2, state=NEW, next=CellHandle[null]] null");
  }

  /** This is what Gradle does after an edit of the constant. It crashed javac 17 and 21. */
  @Test
  void aTypeMayBeRecompiledWhileItsOldGeneratedClassesAreOnTheClassPath() throws Exception {
    Workspace workspace = new Workspace(folder);
    String classPath = workspace.folder("classes") + File.pathSeparator + Workspace.CLASS_PATH;
    for (int capacity : new int[] {5, 6}) {
      workspace.javac(
          List.of(
              "-cp", classPath, "-processor", PROCESSOR, "-s", workspace.folder("gen" + capacity)),
          workspace.writeSources(
              "class Sizes { static final int MAX = " + capacity + "; }",
              "@Pooled(capacity = Sizes.MAX) record Dot(int x, DotHandle next) {}",
              Build.driver("result = new DotPool().capacity();")));
      assertThat(workspace.callDriver()).isEqualTo(capacity);
      Files.delete(folder.resolve("classes/Dot.class"));
    }
  }

  @Test
  void aBuildWithoutJSpecifyWorks() throws Exception {
    Workspace workspace = new Workspace(folder);
    workspace.javac(
        List.of("-cp", Workspace.locationOf(Pooled.class), "-processorpath", Workspace.CLASS_PATH),
        List.of(workspace.write("Dot.java", "@dev.tenure.pool.Pooled record Dot(String name) {}")));
    assertThat(folder.resolve("classes/DotPool.java"))
        .content()
        .contains("DotRef find(DotHandle handle)");
  }

  @Test
  void lombokMayAddAndRemoveConstructors() throws Exception {
    Workspace workspace = new Workspace(folder);
    String lombok =
        Arrays.stream(Workspace.toolPath().split(File.pathSeparator, -1))
            .filter(jar -> jar.contains("projectlombok"))
            .findFirst()
            .orElseThrow();
    // Lombok comes last, so Tenure sees the classes before they are rewritten.
    String path = Workspace.CLASS_PATH + File.pathSeparator + lombok;
    workspace.javac(
        List.of("-cp", path, "-processorpath", path),
        workspace.writeSources(
            "@Pooled @lombok.NoArgsConstructor @lombok.Getter class Orc { private int health = 7;"
                + " Orc(int health) { this.health = health; } }",
            "@lombok.AllArgsConstructor class Size { public int width; }",
            "@Pooled @lombok.Builder record Box(Size size, int weight) {}",
            Build.driver(
                """
                var orcs = new OrcPool();
                var boxes = new BoxPool();
                var box = boxes.get(boxes.allocateOrThrow(Box.builder().size(new Size(2)).weight(3).build()));
                result = orcs.get(orcs.allocateOrThrow()).getHealth() + " " + box.size().width + " " + box.weight();
                """)));
    assertThat(workspace.callDriver()).isEqualTo("7 2 3");
  }
}
