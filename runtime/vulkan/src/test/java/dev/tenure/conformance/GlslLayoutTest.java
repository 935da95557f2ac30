package dev.tenure.conformance;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.conformance.RandomStruct.Scalar;
import dev.tenure.conformance.RandomStruct.Value;
import dev.tenure.opengl.OpenGlDevice;
import dev.tenure.processor.TenureProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes random structs through their views, and reads each number where a shader would. So it
 * holds offsets, strides and the order of elements at once. {@code -Dstructs=500} tries more.
 */
class GlslLayoutTest {
  private static final int COUNT = Integer.getInteger("structs", 30);
  private static final List<RandomStruct> STD140 = structs("STD140");
  private static final List<RandomStruct> STD430 = structs("STD430");

  private static URLClassLoader compiled;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of("-processor", TenureProcessor.class.getName(), "-d", folder.toString()));
    for (RandomStruct struct : all()) {
      arguments.add(Files.writeString(folder.resolve(struct.name + ".java"), struct.source) + "");
    }
    var errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as("%s", errors.toString(Charset.defaultCharset())).isZero();
    compiled = new URLClassLoader(new URL[] {folder.toUri().toURL()});
  }

  @AfterAll
  static void close() throws IOException {
    compiled.close();
  }

  @Test
  void std140IsWhatTheOpenGlDriverReads() throws ReflectiveOperationException {
    try (var _ = ConformanceTest.openGl(OpenGlDevice::open)) {
      for (RandomStruct struct : STD140) {
        var program =
            new GlProgram(constant(struct, "GLSL") + "void main() { gl_Position = vec4(0); }");
        assertWrittenAt(program.places(), struct);
        // A driver may leave out the padding at the end, but must read nothing beyond it.
        assertThat((Long) constant(struct, "BYTES") - program.bytesOfBlock()).isBetween(0L, 16L);
      }
    }
  }

  @Test
  void bothLayoutsAreWhatSpirvSays() throws ReflectiveOperationException {
    for (RandomStruct struct : all()) {
      Spirv block = new Spirv((String) constant(struct, "GLSL"));
      assertWrittenAt(block.places, struct);
      struct.values.forEach(
          (name, value) ->
              assertThat(block.types.get(name))
                  .as("%s of %s", name, struct.source)
                  .containsExactly(value.scalar(), value.columns(), value.rows()));

      String layout = STD140.contains(struct) ? "std140" : "std430";
      Spirv array =
          new Spirv(
              constant(struct, "GLSL_STRUCT")
                  + "layout(%s) buffer Two { %s two[2]; };".formatted(layout, struct.name));
      String first = struct.values.keySet().iterator().next();
      assertThat((long) array.places.get("two[1]." + first).offset())
          .as("the stride of %s", struct.source)
          .isEqualTo(constant(struct, "BYTES"));
    }
  }

  private static void assertWrittenAt(Map<String, Place> places, RandomStruct struct)
      throws ReflectiveOperationException {
    var written =
        (MemorySegment[]) compiled.loadClass(struct.name).getMethod("writeAndCopy").invoke(null);
    var layout = (MemoryLayout) constant(struct, "LAYOUT");
    assertThat(places).as("%s", struct.source).containsOnlyKeys(struct.values.keySet());
    assertThat(layout.byteSize()).isEqualTo(constant(struct, "BYTES"));
    struct.values.forEach(
        (name, value) -> {
          assertThat(read(written[0], places.get(name), value))
              .as("%s of %s", name, struct.source)
              .isEqualTo(value.numbers());
          assertThat(layout.byteOffset(pathOf(name))).isEqualTo(places.get(name).offset());
        });
    assertThat(written[0].mismatch(written[1]))
        .as("the getters of %s", struct.source)
        .isEqualTo(-1);
  }

  private static List<Double> read(MemorySegment memory, Place place, Value value) {
    List<Double> numbers = new ArrayList<>();
    long width = value.scalar() == Scalar.DOUBLE ? 8 : 4;
    for (long column = 0; column < value.columns(); column++) {
      for (int row = 0; row < value.rows(); row++) {
        long at = place.offset() + column * place.columnStride() + row * width;
        numbers.add(
            switch (value.scalar()) {
              case FLOAT -> (double) memory.get(JAVA_FLOAT, at);
              case DOUBLE -> memory.get(JAVA_DOUBLE, at);
              case INT, UINT -> (double) memory.get(JAVA_INT, at);
            });
      }
    }
    return numbers;
  }

  private static PathElement[] pathOf(String name) {
    return Stream.of(name.replace("]", "").split("[.\\[]", -1))
        .map(
            step ->
                step.startsWith("m")
                    ? PathElement.groupElement(step)
                    : PathElement.sequenceElement(Long.parseLong(step)))
        .toArray(PathElement[]::new);
  }

  private static Object constant(RandomStruct struct, String name)
      throws ReflectiveOperationException {
    return compiled.loadClass(struct.name + "View").getField(name).get(null);
  }

  private static List<RandomStruct> all() {
    return Stream.concat(STD140.stream(), STD430.stream()).toList();
  }

  private static List<RandomStruct> structs(String layout) {
    return IntStream.range(0, COUNT)
        .mapToObj(i -> new RandomStruct(layout + "No" + i, layout, 7919L * (layout + i).hashCode()))
        .toList();
  }
}
