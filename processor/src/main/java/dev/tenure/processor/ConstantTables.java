package dev.tenure.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenure.processor.Member.Shape;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * The fields that hold the constants of a record's enums, since {@code values()} copies them at
 * each call.
 *
 * <p>Generated code has one rule for names: a user's type is written only where Java expects a
 * type, as after {@code new} or in a cast. Before a dot or a {@code ::}, a variable of the same
 * name as the type or its package would be meant. These fields are the one place that needs a
 * static method of a user's type, so they call it through a cast if a field could get in the way.
 */
final class ConstantTables {
  private final Map<ClassName, String> names = new LinkedHashMap<>();

  ConstantTables(Member root) {
    for (Member leaf : root.leaves()) {
      if (leaf.shape() == Shape.ENUM && !names.containsKey(leaf.rawType())) {
        String name = leaf.rawType().simpleName().toUpperCase(Locale.ROOT) + "_VALUES";
        names.put(leaf.rawType(), names.containsValue(name) ? name + names.size() : name);
      }
    }
  }

  String nameOf(Member leaf) {
    return Objects.requireNonNull(names.get(leaf.rawType()));
  }

  /** Adds the tables to a type that has all its other fields. */
  void addTo(TypeSpec.Builder owner) {
    Set<String> fields = new HashSet<>(names.values());
    owner.build().fieldSpecs().forEach(field -> fields.add(field.name()));
    names.forEach(
        (type, name) -> {
          FieldSpec.Builder table =
              FieldSpec.builder(ArrayTypeName.of(type), name, Modifier.STATIC, Modifier.FINAL);
          if (fields.contains(type.topLevelClassName().simpleName())
              || fields.contains(type.packageName().split("\\.", -1)[0])) {
            table
                .addAnnotation(
                    Code.suppressWarnings(
                        List.of(
                            "static",
                            "static-access",
                            "StaticQualifiedUsingExpression",
                            "NullAway")))
                .initializer("(($T) null).values()", type);
          } else {
            table.initializer("$T.values()", type);
          }
          owner.addField(table.build());
        });
  }
}
