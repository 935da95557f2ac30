package dev.tenure.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.memory.Struct.Attribute;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.ARBGPUShaderInt64;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.vulkan.VK10;

/** The runtime has no LWJGL, so this holds its numbers to LWJGL's constants. */
class AttributeFormatTest {
  @ParameterizedTest
  @CsvSource({
    "BOOLEAN, GL_UNSIGNED_BYTE, 8, UINT",
    "BYTE, GL_BYTE, 8, SINT",
    "CHAR, GL_UNSIGNED_SHORT, 16, UINT",
    "SHORT, GL_SHORT, 16, SINT",
    "INT, GL_INT, 32, SINT",
    "FLOAT, GL_FLOAT, 32, SFLOAT",
    "LONG, GL_INT64_ARB, 64, SINT",
    "DOUBLE, GL_DOUBLE, 64, SFLOAT"
  })
  void theNumbersAreThoseOfBothApis(Attribute.Type type, String gl, int bits, String kind)
      throws ReflectiveOperationException {
    Class<?> glConstants = gl.endsWith("ARB") ? ARBGPUShaderInt64.class : GL11C.class;
    String format = "VK_FORMAT_";
    for (int count = 1; count <= 4; count++) {
      format += "RGBA".substring(count - 1, count) + bits;
      Attribute attribute = new Attribute("any", 0, count, type);
      assertThat(attribute.vkFormat())
          .isEqualTo(VK10.class.getField(format + "_" + kind).get(null));
      assertThat(attribute.glType()).isEqualTo(glConstants.getField(gl).get(null));
    }
  }
}
