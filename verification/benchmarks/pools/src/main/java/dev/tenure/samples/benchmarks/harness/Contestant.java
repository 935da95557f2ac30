package dev.tenure.samples.benchmarks.harness;

/** A named way to make a workload. It is an enum constant, so that a forked JVM can find it. */
public interface Contestant {
  /** The name in the report. */
  String label();

  /** Sets the work up. */
  Workload open(Scene scene);

  /** The text that {@link #withId} turns back into this contestant. */
  default String id() {
    return ((Enum<?>) this).getDeclaringClass().getName() + "#" + this;
  }

  /** The contestant with an {@link #id}. */
  static Contestant withId(String id) throws ReflectiveOperationException {
    String[] parts = id.split("#", 2);
    return (Contestant) Class.forName(parts[0]).getField(parts[1]).get(null);
  }
}
