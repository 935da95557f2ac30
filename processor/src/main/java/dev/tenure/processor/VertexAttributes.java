package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenure.processor.Placement.Box;
import dev.tenure.processor.Placement.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Modifier;

/** Lists a struct's members as vertex attributes, each of one to four numbers of one type. */
final class VertexAttributes {
  private static final ClassName ATTRIBUTE = Api.STRUCT.nestedClass("Attribute");
  private static final int MAX_COUNT = 4;

  /** No GPU reads more, so a struct with more is no vertex. */
  private static final int MAX_ATTRIBUTES = 32;

  private final Packing packing;
  private final List<CodeBlock> attributes = new ArrayList<>();

  private VertexAttributes(Packing packing) {
    this.packing = packing;
  }

  static void addTo(TypeSpec.Builder view, Placement placement) {
    VertexAttributes list = new VertexAttributes(placement.packing());
    list.addParts(placement.root(), 0, "");
    if (list.attributes.size() <= MAX_ATTRIBUTES) {
      view.addField(
          FieldSpec.builder(
                  ParameterizedTypeName.get(ClassName.get(List.class), ATTRIBUTE),
                  "ATTRIBUTES",
                  Modifier.PUBLIC,
                  Modifier.STATIC,
                  Modifier.FINAL)
              .addJavadoc("The members as vertex attributes, whose stride is {@link #BYTES}.\n")
              .initializer("$T.of($>$>$L$<$<)", List.class, CodeBlock.join(list.attributes, ","))
              .build());
    }
  }

  private void addParts(Box box, long offset, String prefix) {
    for (Part part : box.parts()) {
      add(part.box(), offset + part.offset(), prefix + part.box().member().name());
    }
  }

  private void add(Box box, long offset, String name) {
    Member member = box.member();
    List<Member> inOrder = box.parts().stream().map(part -> part.box().member()).toList();
    Grid grid = Grid.of(member);
    if (member.isLeaf()) {
      add(name, offset, 1, member);
    } else if (member.shape() == Member.Shape.ARRAY) {
      addArray(box, offset, name);
    } else if (grid != null && grid.elements().equals(inOrder)) {
      for (int column = 0; column < grid.columns(); column++) {
        long start = offset + box.parts().get(column * grid.rows()).offset();
        String own = grid.columns() == 1 ? name : name + "[" + column + "]";
        add(own, start, grid.rows(), inOrder.get(0));
      }
    } else if (grid == null && inOrder.size() <= MAX_COUNT && Grid.isUniform(inOrder)) {
      add(name, offset, inOrder.size(), inOrder.get(0));
    } else {
      // Also a quaternion or a matrix that C keeps in another order than a shader's.
      addParts(box, offset, name + ".");
    }
  }

  private void addArray(Box array, long offset, String name) {
    Box element = array.parts().get(0).box();
    int length = array.member().length();
    if (element.member().isLeaf() && length <= MAX_COUNT && array.stride() == element.bytes()) {
      add(name, offset, length, element.member());
    } else if (element.bytes() > 0) {
      for (int i = 0; i < length && attributes.size() <= MAX_ATTRIBUTES; i++) {
        add(element, offset + i * array.stride(), name + "[" + i + "]");
      }
    }
  }

  private void add(String name, long offset, int count, Member scalar) {
    attributes.add(
        CodeBlock.of(
            "\nnew $T($S, $L, $L, $T.$L)",
            ATTRIBUTE,
            name,
            offset,
            count,
            ATTRIBUTE.nestedClass("Type"),
            packing.scalarOf(scalar).toUpperCase(Locale.ROOT)));
  }
}
