package dev.tenure.memory;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates off-heap views of a record: {@code CameraView} and {@code CameraArray} for a record
 * named {@code Camera}.
 *
 * <pre>{@code
 * @Struct(layout = Struct.Layout.STD140)
 * record Camera(Matrix4f projection, Vector3f eye, float exposure) {}
 * }</pre>
 *
 * <p>Components may be primitives, enums (a 4-byte ordinal), handles, flat types, the matrices and
 * quaternions of JOML, libGDX and jMonkeyEngine, and arrays of those with a {@link Length}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Struct {
  /** The rules for the offsets. They also hold for each record inside this one. */
  Layout layout() default Layout.C;

  /** Whose rules a struct is laid out by. */
  enum Layout {
    /** A C compiler's, on a 64-bit target. For native code and for vertices. */
    C,
    /** GLSL's {@code std140}, for uniform blocks. */
    STD140,
    /** GLSL's {@code std430}, for storage blocks and push constants. */
    STD430
  }

  /**
   * One entry of a view's {@code ATTRIBUTES}.
   *
   * @param name the component, such as {@code position}, or {@code model[2]} for a column
   * @param offset where it starts in the struct, in bytes
   * @param count how many numbers it has, from 1 to 4
   * @param type the type of each number
   */
  record Attribute(String name, int offset, int count, Type type) {
    /** Checks the count. */
    public Attribute {
      if (count < 1 || count > 4) {
        throw new IllegalArgumentException("count must be from 1 to 4, but is " + count);
      }
    }

    /** The Java primitive that each number is in memory. */
    public enum Type {
      /** One byte, 0 or 1. */
      BOOLEAN,
      /** A signed byte. */
      BYTE,
      /** 16 bits with no sign. */
      CHAR,
      /** 16 bits with a sign. */
      SHORT,
      /** Also an enum's ordinal, and a {@code boolean} in GLSL's layouts. */
      INT,
      /** Also a handle. */
      LONG,
      /** 32 bits. */
      FLOAT,
      /** 64 bits. */
      DOUBLE
    }

    /** The type for {@code glVertexAttribPointer}, such as {@code GL_FLOAT}. */
    public int glType() {
      return switch (type) {
        case BYTE -> 0x1400;
        case BOOLEAN -> 0x1401;
        case SHORT -> 0x1402;
        case CHAR -> 0x1403;
        case INT -> 0x1404;
        case FLOAT -> 0x1406;
        case DOUBLE -> 0x140A;
        case LONG -> 0x140E;
      };
    }

    /** The {@code VkFormat}, such as {@code VK_FORMAT_R32G32_SFLOAT}. Integers stay integers. */
    public int vkFormat() {
      // Each further number is a fixed step on, but the BGR formats stand before four bytes.
      int steps = count - 1;
      int byteSteps = count == 4 ? 4 : steps;
      return switch (type) {
        case BOOLEAN -> 13 + 7 * byteSteps;
        case BYTE -> 14 + 7 * byteSteps;
        case CHAR -> 74 + 7 * steps;
        case SHORT -> 75 + 7 * steps;
        case INT -> 99 + 3 * steps;
        case FLOAT -> 100 + 3 * steps;
        case LONG -> 111 + 3 * steps;
        case DOUBLE -> 112 + 3 * steps;
      };
    }
  }
}
