package dev.tenure.checks.differential;

/** A local or a parameter. One that may be assigned cannot be captured. */
record Variable(Type type, String name, boolean assignable) {
  String declaration() {
    return type.java + " " + name;
  }

  @Override
  public String toString() {
    return name;
  }
}
