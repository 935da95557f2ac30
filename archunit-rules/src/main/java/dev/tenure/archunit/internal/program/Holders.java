package dev.tenure.archunit.internal.program;

import com.tngtech.archunit.core.domain.JavaClass;

/** Tells by its declared type whether a value could be, contain or supply an object of a type. */
final class Holders {
  private final Program program;
  private final String type;

  Holders(Program program, String type) {
    this.program = program;
    this.type = type;
  }

  boolean canHold(String declared) {
    return declared.equals("java.lang.Object")
        || program.types().isSubtype(type, declared)
        || isContainer(declared)
        || isFunction(declared);
  }

  boolean isContainer(String declared) {
    if (declared.endsWith("[]")) {
      return canHold(declared.substring(0, declared.length() - 2));
    }
    JavaClass known = program.types().find(declared);
    return declared.startsWith("java.util.")
        || program.types().isSubtype(declared, "java.lang.Iterable")
        || (known != null
            && !known.getTypeParameters().isEmpty()
            && !declared.equals("java.lang.Class"));
  }

  boolean isFunction(String declared) {
    return declared.startsWith("java.util.function.")
        || (program.contains(declared) && isInterface(declared));
  }

  boolean isInterface(String name) {
    JavaClass known = program.types().find(name);
    return known != null && known.isInterface();
  }
}
