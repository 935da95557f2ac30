package dev.tenure.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tests of runtime/vulkan hold these layouts to a driver's. */
class GlslStructTest {
  private static final String LIGHT =
      "record Light(org.joml.Vector3f direction, boolean active) {}";
  private static final String CAMERA =
      """
      @Struct(layout = Struct.Layout.STD140)
      record Camera(
          org.joml.Matrix4f view, float time, org.joml.Vector3f eye, org.joml.Quaternionf turn,
          @Length(2) Light[] lights, @Length(2) boolean[] flags) {}
      """;

  @Test
  void theDeclarationNamesEveryComponentAndAvoidsKeywords() {
    Object text = Build.run("result = CameraView.GLSL;", CAMERA, LIGHT);
    assertThat(text.toString().replaceAll("TENURE\\w+", "GUARD"))
        .isEqualTo(
            """
            #ifndef GUARD
            #define GUARD
            struct Light {
              vec3 direction;
              bool active_;
            };
            #endif
            layout(std140) uniform Camera {
              mat4 view;
              float time;
              vec3 eye;
              vec4 turn;
              Light lights[2];
              bool flags[2];
            };
            """);
  }

  @Test
  void accessorsWriteWhereStd140Says() {
    Build.run(
        """
        try (var frame = new FrameAllocator(512)) {
          frame.allocateOrThrow(1, 1);
          CameraView camera = CameraView.allocateOrThrow(frame);
          MemorySegment bytes = camera.asSegment();
          camera.setView(new org.joml.Matrix4f().translate(1, 2, 3));
          camera.setEyeX(4);
          camera.setTurn(new org.joml.Quaternionf(5, 6, 7, 8));
          camera.setLightsActive(1, true);
          camera.setFlags(1, true);

          assertThat(bytes.address() % 16).isZero();
          assertThat(CameraView.BYTES).isEqualTo(176);
          assertThat(bytes.get(ValueLayout.JAVA_FLOAT, 52)).isEqualTo(2);
          assertThat(bytes.get(ValueLayout.JAVA_FLOAT, 80)).isEqualTo(4);
          assertThat(bytes.asSlice(96, 16).toArray(ValueLayout.JAVA_FLOAT)).containsExactly(5, 6, 7, 8);
          assertThat(bytes.get(ValueLayout.JAVA_INT, 140)).isOne();
          assertThat(bytes.get(ValueLayout.JAVA_INT, 160)).isOne();
          bytes.set(ValueLayout.JAVA_INT, 144, 256);
          assertThat(camera.flags()).containsExactly(true, true);
          assertThatIndexOutOfBoundsException().isThrownBy(() -> camera.lights(2));

          // A JOML matrix that still thought itself the identity would skip the product.
          var dest = camera.view(new org.joml.Matrix4f());
          assertThat(new org.joml.Matrix4f().scale(2).mul(dest).m32()).isEqualTo(6);
          assertThat(CameraView.over(frame.allocateOrThrow(200).asSlice(4))).isNotNull();
        }
        """,
        CAMERA, LIGHT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Bad(int a, byte flags) {}              | 'flags' is a byte
          Bad(@Length(2) short[] ids) {}         | 'ids' is a short
          Bad(In in) { record In(char key) {} }  | 'in.key' is a char
          Bad(long time) {}                      | 'time' is a long
          Bad(org.joml.Vector3L cell) {}         | 'cell.x' is a long
          Bad() {}                               | Bad has no components
          Bad(Nil nil) { record Nil() {} }       | 'nil' has no components
          Bad(float gl_Depth) {}                 | uses the name gl_Depth
          Bad(float größe) {}                    | uses the name größe
          Bad(int in, int in_) {}                | are both in_
          Bad(A a, B.A b) { record A(int x) {} interface B { record A(int y) {} } } | 'b' is a Bad.B.A
          """)
  void whatGlslCannotHoldIsOneErrorThatNamesIt(String record, String message) {
    assertThat(Build.compile("@Struct(layout = Struct.Layout.STD430) record " + record).errors())
        .singleElement()
        .extracting(error -> error.getMessage(Locale.ROOT))
        .asString()
        .contains("[Struct]", message, "std430 cannot hold");
  }

  @Test
  void aVertexListsItsAttributes() {
    Object attributes =
        Build.run(
            """
            result = VertexView.ATTRIBUTES.stream()
                .map(a -> a.name() + " " + a.offset() + " " + a.count() + " " + a.type())
                .collect(java.util.stream.Collectors.joining(", "));
            assertThat(BigView.class.getFields()).noneMatch(field -> field.getName().equals("ATTRIBUTES"));
            """,
            "record Uv(short u, short v) {}",
            "record Skin(@Length(4) byte[] bones, float weight) {}",
            "@Struct record Big(@Length(2000000) float[] samples) {}",
            """
            @Struct record Vertex(
                org.joml.Vector3f position, @Length(2) Uv[] uv, Skin skin, org.joml.Matrix3x2f place,
                org.joml.Quaternionf turn) {}
            """);
    assertThat(attributes)
        .isEqualTo(
            "position 0 3 FLOAT, uv[0] 12 2 SHORT, uv[1] 16 2 SHORT, skin.bones 20 4 BYTE,"
                + " skin.weight 24 1 FLOAT, place[0] 28 2 FLOAT, place[1] 36 2 FLOAT,"
                + " place[2] 44 2 FLOAT, turn.w 52 1 FLOAT, turn.x 56 1 FLOAT, turn.y 60 1 FLOAT,"
                + " turn.z 64 1 FLOAT");
  }
}
