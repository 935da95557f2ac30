package dev.tenure.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Hides where Eclipse's compiler differs from javac. */
final class Eclipse {
  private Eclipse() {}

  /**
   * Puts the fields of one class in the order of their declaration. Eclipse lists those of a class
   * file by name, which would lay a colour out as a, b, g, r. Its bindings keep the true index, and
   * unlike the class file they can be reached in the IDE too.
   */
  static List<VariableElement> inDeclaredOrder(List<VariableElement> fields)
      throws ReflectiveOperationException {
    if (!fields.stream().allMatch(Eclipse::made)) {
      return fields;
    }
    Map<Integer, VariableElement> byIndex = new TreeMap<>();
    for (VariableElement field : fields) {
      Object binding = field.getClass().getField("_binding").get(field);
      if (byIndex.put(binding.getClass().getField("id").getInt(binding), field) != null) {
        throw new NoSuchFieldException("two fields have one index");
      }
    }
    return new ArrayList<>(byIndex.values());
  }

  static boolean made(Element element) {
    return element.getClass().getName().startsWith("org.eclipse.jdt.");
  }
}
