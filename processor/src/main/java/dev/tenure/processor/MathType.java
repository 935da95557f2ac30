package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A matrix or a quaternion of JOML, libGDX or jMonkeyEngine: its shape, and how to copy it.
 *
 * @param scalar the type of an element
 * @param columns 1 for a quaternion
 * @param elements the library's names for them, column by column, or x, y, z and w
 */
record MathType(TypeName scalar, int columns, int rows, List<String> elements, Access access) {
  /** What JOML has noted of a matrix, such as "affine". It chooses its arithmetic by that. */
  static final String PROPERTIES = "properties";

  enum Access {
    /** {@code m.m01}, which makes it a flat class. */
    FIELDS,
    /** {@code m.m01()} and {@code m.set(m00, m01, ...)}, which works the properties out. */
    JOML,
    /** {@code m.val[i]}, column by column. */
    GDX_ARRAY,
    /** {@code m.get(row, column)} and {@code m.set(row, column, value)}. */
    JME_MATRIX,
    /** {@code q.getX()} and {@code q.set(x, y, z, w)}. */
    JME_QUATERNION
  }

  private static final Map<String, MathType> KNOWN = new HashMap<>();

  static {
    for (TypeName scalar : List.of(TypeName.FLOAT, TypeName.DOUBLE)) {
      String suffix = scalar.toString().substring(0, 1);
      KNOWN.put("org.joml.Matrix2" + suffix, columnFirst(scalar, 2, 2, Access.FIELDS));
      KNOWN.put("org.joml.Matrix3" + suffix, columnFirst(scalar, 3, 3, Access.FIELDS));
      KNOWN.put("org.joml.Matrix3x2" + suffix, columnFirst(scalar, 3, 2, Access.FIELDS));
      KNOWN.put("org.joml.Matrix4" + suffix, columnFirst(scalar, 4, 4, Access.JOML));
      KNOWN.put("org.joml.Matrix4x3" + suffix, columnFirst(scalar, 4, 3, Access.JOML));
      KNOWN.put("org.joml.Quaternion" + suffix, quaternion(scalar, Access.FIELDS));
    }
    KNOWN.put("com.badlogic.gdx.math.Affine2", rowFirst(3, 2, Access.FIELDS));
    KNOWN.put("com.badlogic.gdx.math.Matrix3", rowFirst(3, 3, Access.GDX_ARRAY));
    KNOWN.put("com.badlogic.gdx.math.Matrix4", rowFirst(4, 4, Access.GDX_ARRAY));
    KNOWN.put("com.badlogic.gdx.math.Quaternion", quaternion(TypeName.FLOAT, Access.FIELDS));
    KNOWN.put("com.jme3.math.Matrix3f", rowFirst(3, 3, Access.JME_MATRIX));
    KNOWN.put("com.jme3.math.Matrix4f", rowFirst(4, 4, Access.FIELDS));
    KNOWN.put("com.jme3.math.Quaternion", quaternion(TypeName.FLOAT, Access.JME_QUATERNION));
  }

  /** Null for any other class, a subclass of one of these included. */
  static @Nullable MathType of(ClassName type) {
    return KNOWN.get(type.canonicalName());
  }

  /** An expression for one element of {@code value}, or for its {@link #PROPERTIES}. */
  CodeBlock read(CodeBlock value, String element) {
    int index = elements.indexOf(element);
    return switch (access) {
      case FIELDS -> CodeBlock.of("$L.$L", value, element);
      case JOML -> CodeBlock.of("$L.$L()", value, element);
      case GDX_ARRAY -> CodeBlock.of("$L.val[$L]", value, index);
      case JME_MATRIX -> CodeBlock.of("$L.get($L, $L)", value, index % rows, index / rows);
      case JME_QUATERNION -> CodeBlock.of("$L.get$L()", value, "XYZW".charAt(index));
    };
  }

  /** The statements that give {@code dest} the value of each element. */
  CodeBlock fillDest(Function<String, CodeBlock> valueOf) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (access == Access.JOML || access == Access.JME_QUATERNION) {
      CodeBlock all = elements.stream().map(valueOf).collect(CodeBlock.joining(",$W"));
      return code.addStatement("dest.set($L)", all).build();
    }
    for (int index = 0; index < elements.size(); index++) {
      String element = elements.get(index);
      if (access == Access.JME_MATRIX) {
        code.addStatement(
            "dest.set($L, $L, $L)", index % rows, index / rows, valueOf.apply(element));
      } else {
        code.addStatement("$L = $L", read(CodeBlock.of("dest"), element), valueOf.apply(element));
      }
    }
    return code.build();
  }

  /** For JOML, whose {@code m01} is in column 0 and row 1. */
  private static MathType columnFirst(TypeName scalar, int columns, int rows, Access access) {
    return new MathType(scalar, columns, rows, names(columns, rows, /* rowFirst= */ false), access);
  }

  /** For the others, whose {@code m01} is in row 0 and column 1. */
  private static MathType rowFirst(int columns, int rows, Access access) {
    return new MathType(
        TypeName.FLOAT, columns, rows, names(columns, rows, /* rowFirst= */ true), access);
  }

  private static MathType quaternion(TypeName scalar, Access access) {
    return new MathType(scalar, 1, 4, List.of("x", "y", "z", "w"), access);
  }

  private static List<String> names(int columns, int rows, boolean rowFirst) {
    List<String> names = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows; row++) {
        names.add(rowFirst ? "m" + row + column : "m" + column + row);
      }
    }
    return List.copyOf(names);
  }
}
