package dev.tenure.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GccLayoutTest {
  /** The same struct in both languages, and the members whose offsets are compared. */
  private record Pair(String name, String java, String c, String members) {
    List<String> paths() {
      return members.isEmpty() ? List.of() : List.of(members.split(" "));
    }
  }

  private static final List<Pair> STRUCTS =
      List.of(
          new Pair("Tail", "long a, byte b", "int64_t a; int8_t b;", "a b"),
          new Pair(
              "Holes",
              "byte a, double b, short c, int d, boolean e, char f",
              "int8_t a; double b; int16_t c; int32_t d; _Bool e; uint16_t f;",
              "a b c d e f"),
          new Pair("Three", "byte a, byte b, byte c", "int8_t a, b, c;", "a b c"),
          new Pair(
              "Nest",
              "byte a, Tail t, byte b, Three u, short c",
              "int8_t a; struct Tail t; int8_t b; struct Three u; int16_t c;",
              "a t.a t.b b u.a u.c c"),
          new Pair(
              "Deep",
              "Three u, Nest n, boolean z",
              "struct Three u; struct Nest n; _Bool z;",
              "u.b n.t.b n.u.b n.c z"),
          new Pair(
              "Runs",
              "@Length(3) byte[] a, @Length(3) short[] b, @Length(5) boolean[] c, @Length(1)"
                  + " double[] d, byte e",
              "int8_t a[3]; int16_t b[3]; _Bool c[5]; double d[1]; int8_t e;",
              "a b c d e"),
          new Pair(
              "Outer",
              "byte a, Runs r, char b",
              "int8_t a; struct Runs r; uint16_t b;",
              "r.b r.e b"),
          new Pair(
              "Tagged",
              "byte a, Thread.State k, byte b, dev.tenure.handle.VersionedHandle h",
              "int8_t a; enum { NEW, RUN } k; int8_t b; uint64_t h;",
              "a k b h"),
          new Pair(
              "Bones",
              "byte a, @Length(3) Tail[] t, @Length(2) Three[] u, org.joml.Matrix4f m, byte b,"
                  + " @Length(2) dev.tenure.handle.VersionedHandle[] h, org.joml.Matrix3d n",
              "int8_t a; struct Tail t[3]; struct Three u[2]; float m[16]; int8_t b;"
                  + " uint64_t h[2]; double n[9];",
              "t u m b h n"),
          new Pair("Empty", "", "", ""),
          new Pair(
              "Hollow", "byte a, Empty e, byte b", "int8_t a; struct Empty e; int8_t b;", "a e b"),
          new Pair(
              "Vectors",
              "byte a, org.joml.Vector3d p, org.joml.Quaternionf q, com.badlogic.gdx.graphics.Color"
                  + " c",
              "int8_t a; struct { double x, y, z; } p; struct { float w, x, y, z; } q; struct {"
                  + " float r, g, b, a; } c;",
              "p.z q.x q.w c.r c.a"));

  @Test
  void sizesAlignmentsAndOffsetsAreThoseOfGcc(@TempDir Path folder) throws Exception {
    Build.assumeStructs();
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "gcc"))),
        "gcc is not installed");
    String program = folder.resolve("layout").toString();
    Workspace.execute(
        List.of("gcc", "-o", program, new Workspace(folder).write("layout.c", cProgram())));

    Object fromJava =
        Build.run(
            "var out = new StringBuilder();"
                + STRUCTS.stream().map(GccLayoutTest::javaReport).collect(joining())
                + "result = out.toString();",
            STRUCTS.stream()
                .map(pair -> "@Struct record %s(%s) {}".formatted(pair.name(), pair.java()))
                .toArray(String[]::new));
    assertThat(fromJava)
        .asString()
        .contains("Nest 32 32 8")
        .isEqualTo(Workspace.execute(List.of(program)));
  }

  private static String javaReport(Pair pair) {
    String view = pair.name() + "View";
    StringBuilder code =
        new StringBuilder(
            "out.append(\"%s \" + %s.BYTES + ' ' + %2$s.LAYOUT.byteSize() + ' ' + %2$s.LAYOUT.byteAlignment());"
                .formatted(pair.name(), view));
    for (String path : pair.paths()) {
      String elements =
          Arrays.stream(path.split("\\.", -1))
              .map("java.lang.foreign.MemoryLayout.PathElement.groupElement(\"%s\")"::formatted)
              .collect(joining(","));
      code.append(
          "out.append(\" %s=\" + %s.LAYOUT.byteOffset(%s));".formatted(path, view, elements));
    }
    return code + "out.append(';');";
  }

  private static String cProgram() {
    StringBuilder code =
        new StringBuilder(
            "#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\nint main(void) {\n");
    for (Pair pair : STRUCTS) {
      String type = "struct " + pair.name();
      code.append("%s { %s };\n".formatted(type, pair.c()));
      code.append(
          "printf(\"%s %%zu %%zu %%zu\", sizeof(%s), sizeof(%2$s), _Alignof(%2$s));\n"
              .formatted(pair.name(), type));
      for (String path : pair.paths()) {
        code.append("printf(\" %s=%%zu\", offsetof(%s, %1$s));\n".formatted(path, type));
      }
      code.append("printf(\";\");\n");
    }
    return code + "}\n";
  }
}
