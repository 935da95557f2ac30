package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** Declares a struct in GLSL, or rejects the component that GLSL cannot hold. */
final class GlslDeclaration {
  private static final ClassName STRING = ClassName.get(String.class);

  /** A string constant holds 65,535 bytes, and the text is ASCII. */
  private static final int MAX_CHARACTERS = 65_000;

  private final Subject subject;
  private final Packing packing;
  private final Map<String, ClassName> types = new HashMap<>();

  /** The declarations of nested structs, each after those that it uses. */
  private final Set<String> nested = new LinkedHashSet<>();

  private final String name;
  private final String members;

  GlslDeclaration(Subject subject, Member root, Packing packing) throws Rejection {
    this.subject = subject;
    this.packing = packing;
    name = nameOfStruct(root);
    members = membersOf(root);
    if (String.join("", nested).length() + members.length() + 3 * name.length() > MAX_CHARACTERS) {
      throw subject.reject("has a GLSL declaration of more than 64 KiB. Split it.");
    }
  }

  void addTo(TypeSpec.Builder view) {
    String layout = "layout(" + packing + ") ";
    String storage = packing == Packing.STD140 ? "uniform" : "buffer";
    view.addField(textBlock("GLSL_NESTED", String.join("", nested)))
        .addField(textBlock("GLSL_MEMBERS", members))
        .addField(
            constant(
                    "GLSL",
                    Modifier.PUBLIC,
                    "GLSL_NESTED + $S + GLSL_MEMBERS + $S",
                    layout + storage + " " + name + " ",
                    ";\n")
                .addJavadoc("This struct as a $L block, to put into a shader.\n", storage)
                .build())
        .addField(
            constant(
                    "GLSL_STRUCT",
                    Modifier.PUBLIC,
                    "GLSL_NESTED + $S + GLSL_MEMBERS + $S",
                    guardOf(name, members) + "struct " + name + " ",
                    ";\n#endif\n")
                .addJavadoc("This struct as a GLSL type, for an array in a $L block.\n", packing)
                .build())
        .addMethod(
            Code.method(
                    STRING,
                    "glsl",
                    "As {@link #GLSL}, with qualifiers such as {@code layout(binding = 1) $L} and"
                        + " an\ninstance name, which may be empty.",
                    storage)
                .addModifiers(Modifier.STATIC)
                .addParameter(STRING, "qualifiers")
                .addParameter(STRING, "instance")
                .addStatement(
                    "return GLSL_NESTED + $S + qualifiers + $S + GLSL_MEMBERS + $S + instance + $S",
                    layout,
                    " " + name + " ",
                    " ",
                    ";\n")
                .build());
  }

  private String membersOf(Member struct) throws Rejection {
    if (struct.children().isEmpty()) {
      throw cannotHold(struct, "has no components", "Give it one.");
    }
    StringBuilder text = new StringBuilder("{\n");
    Set<String> names = new HashSet<>();
    for (Member member : struct.children()) {
      String own = legalName(member, member.name());
      if (!names.add(own)) {
        throw cannotHold(member, "and another component are both " + own, "Rename one.");
      }
      boolean array = member.shape() == Member.Shape.ARRAY;
      text.append("  ").append(typeOf(array ? member.element() : member)).append(' ').append(own);
      text.append(array ? "[" + member.length() + "];\n" : ";\n");
    }
    return text.append('}').toString();
  }

  private String typeOf(Member member) throws Rejection {
    if (member.shape() == Member.Shape.HANDLE) {
      return "uvec2";
    }
    if (member.isLeaf()) {
      return scalarOf(member);
    }
    Grid grid = Grid.of(member);
    if (grid != null) {
      String scalar = scalarOf(grid.elements().get(0));
      String prefix = scalar.equals("float") ? "" : scalar.substring(0, 1);
      if (grid.columns() == 1) {
        return prefix + "vec" + grid.rows();
      }
      String rows = grid.rows() == grid.columns() ? "" : "x" + grid.rows();
      return prefix + "mat" + grid.columns() + rows;
    }
    String struct = nameOfStruct(member);
    String body = membersOf(member);
    nested.add(guardOf(struct, body) + "struct " + struct + " " + body + ";\n#endif\n");
    return struct;
  }

  private String scalarOf(Member leaf) throws Rejection {
    String java = leaf.stored().withoutAnnotations().toString();
    return switch (java) {
      case "int", "float", "double" -> java;
      case "boolean" -> "bool";
      case "long" -> throw cannotHold(leaf, "is a long", "Use an int, or two.");
      default -> throw cannotHold(leaf, "is a " + java, "Use an int.");
    };
  }

  private String nameOfStruct(Member member) throws Rejection {
    ClassName type = member.rawType().withoutAnnotations();
    String own = legalName(member, type.simpleName());
    ClassName other = types.putIfAbsent(own, type);
    if (other != null && !other.equals(type)) {
      throw cannotHold(member, "is a " + type + ", with the same name as " + other, "Rename one.");
    }
    return own;
  }

  private String legalName(Member member, String java) throws Rejection {
    if (!GlslNames.isLegal(java)) {
      throw cannotHold(
          member,
          "uses the name " + java,
          "A name there is ASCII letters, digits and single underscores, and does not start with"
              + " gl_.");
    }
    return GlslNames.of(java);
  }

  private Rejection cannotHold(Member member, String problem, String advice) {
    String rest = problem + ", which GLSL's " + packing + " cannot hold. " + advice;
    if (member.path().isEmpty()) {
      return subject.reject(rest);
    }
    Element top =
        Component.of(subject.element()).stream()
            .filter(component -> component.name().equals(member.path().get(0)))
            .findFirst()
            .orElseThrow()
            .element();
    return subject.reject(top, "'" + member.dotted() + "' " + rest);
  }

  /**
   * Lets two blocks of one shader both declare a struct. With the hash, two different structs of
   * one name are an error in the shader, where the first would silently stand for both.
   */
  private static String guardOf(String struct, String body) {
    String macro = "TENURE" + Integer.toHexString((struct + body).hashCode());
    return "#ifndef " + macro + "\n#define " + macro + "\n";
  }

  /** The text needs no escapes, since its names are all legal in GLSL. */
  private static FieldSpec textBlock(String name, String text) {
    return constant(name, Modifier.PRIVATE, "\"\"\"\n$>$>$L\"\"\"$<$<", text).build();
  }

  private static FieldSpec.Builder constant(
      String name, Modifier access, String format, Object... arguments) {
    return FieldSpec.builder(STRING, name, access, Modifier.STATIC, Modifier.FINAL)
        .initializer(format, arguments);
  }
}
