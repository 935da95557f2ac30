package dev.tenure.conformance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The source of a random struct and of one value of it, and what a shader should find in that
 * value. It knows the libraries by their constructors alone, and nothing of layouts.
 */
final class RandomStruct {
  enum Scalar {
    FLOAT,
    DOUBLE,
    INT,
    UINT
  }

  /** A scalar, vector or matrix. Its numbers are given column by column. */
  record Value(Scalar scalar, int columns, int rows, List<Double> numbers) {}

  private record Kind(
      String java, Scalar scalar, int columns, int rows, Function<List<String>, String> create) {}

  /** A type, and what writes an expression of it for the place with this GLSL name. */
  private record Type(String java, Function<String, String> valueAt) {}

  private static final String GDX = "com.badlogic.gdx.math.";
  private static final String JME = "com.jme3.math.";
  private static final List<Kind> KINDS = kinds();

  final String name;
  final String source;
  final Map<String, Value> values = new LinkedHashMap<>();

  private final Random random;
  private final List<String> records = new ArrayList<>();
  private int counter;

  RandomStruct(String name, String layout, long seed) {
    this.name = name;
    random = new Random(seed);
    Type root = record(name, 0);
    source =
        """
        import dev.tenure.memory.*;
        import java.lang.foreign.*;

        @Struct(layout = Struct.Layout.%1$s)
        public %2$s {
          public static MemorySegment[] writeAndCopy() {
            var first = %3$sView.over(Arena.ofAuto().allocate(%3$sView.LAYOUT));
            first.copyFrom(%4$s);
            var second = %3$sView.over(Arena.ofAuto().allocate(%3$sView.LAYOUT));
            second.copyFrom(first.toRecord());
            return new MemorySegment[] {first.asSegment(), second.asSegment()};
          }
        }
        """
                .formatted(layout, records.removeLast(), name, root.valueAt().apply(""))
            + String.join("", records.stream().map("%s {}\n"::formatted).toList());
  }

  private Type record(String record, int depth) {
    List<String> components = new ArrayList<>();
    List<Function<String, String>> arguments = new ArrayList<>();
    for (int i = random.nextInt(1, depth == 0 ? 8 : 4); i > 0; i--) {
      String member = "m" + components.size();
      Type type =
          depth < 2 && random.nextInt(5) == 0
              ? record(name + "Part" + counter++, depth + 1)
              : leaf();
      if (random.nextInt(4) == 0) {
        int length = random.nextInt(1, 4);
        components.add("@Length(%s) %s[] %s".formatted(length, type.java(), member));
        arguments.add(prefix -> array(type, length, prefix + member));
      } else {
        components.add(type.java() + " " + member);
        arguments.add(prefix -> type.valueAt().apply(prefix + member));
      }
    }
    records.add("record %s(%s)".formatted(record, String.join(", ", components)));
    return new Type(
        record,
        place -> {
          String prefix = place.isEmpty() ? "" : place + ".";
          return call(record, arguments.stream().map(each -> each.apply(prefix)).toList());
        });
  }

  private static String array(Type type, int length, String place) {
    List<String> elements =
        IntStream.range(0, length)
            .mapToObj(i -> type.valueAt().apply(place + "[" + i + "]"))
            .toList();
    return "new %s[] {%s}".formatted(type.java(), String.join(", ", elements));
  }

  private Type leaf() {
    // Scalars half the time: they are what fills the gaps.
    Kind kind = KINDS.get(random.nextInt(random.nextBoolean() ? 5 : KINDS.size()));
    return new Type(
        kind.java(),
        place -> {
          List<Double> numbers = new ArrayList<>();
          List<String> literals = new ArrayList<>();
          for (int i = 0; i < kind.columns() * kind.rows(); i++) {
            int whole =
                switch (kind.java()) {
                  case "boolean" -> random.nextInt(2);
                  case "Thread.State" -> random.nextInt(1, 6);
                  default -> ++counter;
                };
            // Below 1, since libGDX clamps a colour.
            boolean real = kind.scalar() == Scalar.FLOAT || kind.scalar() == Scalar.DOUBLE;
            numbers.add(real ? whole / 65536.0 : whole);
            literals.add(whole + (real ? " / 65536f" : ""));
          }
          values.put(place, new Value(kind.scalar(), kind.columns(), kind.rows(), numbers));
          return kind.create().apply(literals);
        });
  }

  private static List<Kind> kinds() {
    List<Kind> kinds = new ArrayList<>();
    kinds.add(new Kind("float", Scalar.FLOAT, 1, 1, List::getFirst));
    kinds.add(new Kind("int", Scalar.INT, 1, 1, List::getFirst));
    kinds.add(new Kind("double", Scalar.DOUBLE, 1, 1, List::getFirst));
    // SPIR-V keeps a bool in a buffer as a uint.
    kinds.add(new Kind("boolean", Scalar.UINT, 1, 1, n -> n.getFirst() + " == 1"));
    kinds.add(
        new Kind("Thread.State", Scalar.INT, 1, 1, n -> "Thread.State.values()" + n.toString()));
    String handle = "dev.tenure.handle.VersionedHandle";
    kinds.add(
        new Kind(
            handle,
            Scalar.UINT,
            1,
            2,
            n -> call(handle, List.of(String.join(" | (1L << 32) * ", n)))));
    for (int size = 2; size <= 4; size++) {
      kinds.add(plain("org.joml.Vector" + size + "f", Scalar.FLOAT, 1, size));
      kinds.add(plain("org.joml.Vector" + size + "d", Scalar.DOUBLE, 1, size));
      kinds.add(plain("org.joml.Vector" + size + "i", Scalar.INT, 1, size));
      kinds.add(plain("org.joml.Matrix" + size + "f", Scalar.FLOAT, size, size));
      kinds.add(plain("org.joml.Matrix" + size + "d", Scalar.DOUBLE, size, size));
      kinds.add(plain(GDX + "Vector" + size, Scalar.FLOAT, 1, size));
      kinds.add(plain(JME + "Vector" + size + "f", Scalar.FLOAT, 1, size));
    }
    for (int size = 3; size <= 4; size++) {
      String gdx = GDX + "Matrix" + size;
      String jme = JME + "Matrix" + size + "f";
      kinds.add(new Kind(gdx, Scalar.FLOAT, size, size, n -> call(gdx, floats(n))));
      // This constructor takes rows.
      kinds.add(new Kind(jme, Scalar.FLOAT, size, size, n -> call(jme, n) + ".transposeLocal()"));
    }
    kinds.add(plain("org.joml.Matrix3x2f", Scalar.FLOAT, 3, 2));
    kinds.add(plain("org.joml.Matrix3x2d", Scalar.DOUBLE, 3, 2));
    kinds.add(plain("org.joml.Matrix4x3f", Scalar.FLOAT, 4, 3));
    kinds.add(plain("org.joml.Matrix4x3d", Scalar.DOUBLE, 4, 3));
    kinds.add(plain("org.joml.Quaternionf", Scalar.FLOAT, 1, 4));
    kinds.add(plain("org.joml.Quaterniond", Scalar.DOUBLE, 1, 4));
    kinds.add(plain(GDX + "Quaternion", Scalar.FLOAT, 1, 4));
    kinds.add(plain(GDX + "GridPoint3", Scalar.INT, 1, 3));
    kinds.add(plain("com.badlogic.gdx.graphics.Color", Scalar.FLOAT, 1, 4));
    kinds.add(plain(JME + "Quaternion", Scalar.FLOAT, 1, 4));
    kinds.add(plain(JME + "ColorRGBA", Scalar.FLOAT, 1, 4));
    kinds.add(new Kind(GDX + "Affine2", Scalar.FLOAT, 3, 2, RandomStruct::affine));
    return kinds;
  }

  private static Kind plain(String java, Scalar scalar, int columns, int rows) {
    return new Kind(java, scalar, columns, rows, numbers -> call(java, numbers));
  }

  private static String affine(List<String> n) {
    List<String> full =
        List.of(n.get(0), n.get(1), "0", n.get(2), n.get(3), "0", n.get(4), n.get(5), "1");
    return "new %sAffine2().set(%s)".formatted(GDX, call(GDX + "Matrix3", floats(full)));
  }

  private static List<String> floats(List<String> numbers) {
    return List.of("new float[] {" + String.join(", ", numbers) + "}");
  }

  private static String call(String type, List<String> arguments) {
    return "new " + type + "(" + String.join(", ", arguments) + ")";
  }
}
