package dev.tenure.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EclipseTest {
  @TempDir Path folder;

  @Test
  void poolsWork() throws Exception {
    Workspace workspace = new Workspace(folder);
    String output =
        ecj(
            workspace,
            "17",
            Workspace.CLASS_PATH,
            workspace.writeSources(
                "package game; @Pooled(capacity = 5) public record Ship(org.joml.Vector2f at,"
                    + " ShipHandle escort, Level.Tile tile, java.util.List<? extends String> crew,"
                    + " Thread.State state) {}",
                "package game; public class Level { @Pooled public record Tile(int z,"
                    + " LevelTileHandle next, ShipHandle ship) {} }",
                "@Pooled class Orc implements dev.tenure.pool.Resettable { int resets; public void"
                    + " reset() { resets++; } }",
                Build.driver(
                    """
                    var ships = new game.ShipPool();
                    var ship = ships.get(ships.allocateOrThrow());
                    ship.setTileShip(ship.toHandle());
                    ship.setAtY(3);
                    var orcs = new OrcPool();
                    Orc orc = orcs.get(orcs.allocateOrThrow());
                    orcs.clear();
                    result = ships.get(ship.toRecord().tile().ship()).at().y + " " + ships.capacity() + " " + orc.resets;
                    """)));
    assertThat(output).isEmpty();
    assertThat(workspace.callDriver()).isEqualTo("3.0 5 1");
  }

  @Test
  void aStructHasTheLayoutThatJavacGivesItEvenFromClassFiles() throws Exception {
    Workspace library = new Workspace(folder.resolve("library"));
    library.javac(
        List.of("-proc:none", "-cp", Workspace.CLASS_PATH),
        library.writeSources(
            "package lib; public record Bone(short weight, @Length(3) float[] axis, byte id,"
                + " Thread.State state) {}",
            "package lib; public class Base { public long serial; public byte flags; }",
            "package lib; public class Uv extends Base { public static final double BIG = 1e9;"
                + " public float v; public byte m; public float u; }"));
    String classPath = Workspace.CLASS_PATH + File.pathSeparator + library.folder("classes");
    String[] sources = {
      "@Struct record Vertex(byte z, com.badlogic.gdx.graphics.Color color, org.joml.Quaternionf"
          + " turn, lib.Bone bone, lib.Uv uv, Local local, @Length(2) int[] a) {}",
      "class Local { public short y, x; public double b; }",
      Build.driver("result = VertexView.LAYOUT.toString();")
    };
    Workspace eclipse = new Workspace(folder.resolve("eclipse"));
    Workspace javac = new Workspace(folder.resolve("javac"));
    assertThat(ecj(eclipse, "25", classPath, eclipse.writeSources(sources))).isEmpty();
    javac.javac(List.of("-proc:full", "-cp", classPath), javac.writeSources(sources));

    assertThat(eclipse.callDriver(library.folder("classes")))
        .isEqualTo(javac.callDriver(library.folder("classes")));
    assertThat(Path.of(eclipse.folder("generated"), "VertexView.java"))
        .hasContent(Files.readString(Path.of(javac.folder("classes"), "VertexView.java")));
  }

  @Test
  void badInputGetsOneError() throws Exception {
    Workspace workspace = new Workspace(folder);
    String output =
        ecj(
            workspace,
            "17",
            Workspace.CLASS_PATH,
            workspace.writeSources("@Pooled record Bad(int x,\nBad next) {}"));
    assertThat(output).containsOnlyOnce("ERROR").contains("Bad.next makes Bad contain itself");
  }

  private static String ecj(Workspace workspace, String level, String classPath, List<String> files)
      throws Exception {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-source",
                level,
                "-target",
                level,
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-cp",
                classPath,
                "-processor",
                TenureProcessor.class.getName(),
                "-d",
                workspace.folder("classes"),
                "-s",
                workspace.folder("generated")));
    arguments.addAll(files);
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output, true);
    BatchCompiler.compile(arguments.toArray(String[]::new), writer, writer, null);
    return output.toString();
  }
}
