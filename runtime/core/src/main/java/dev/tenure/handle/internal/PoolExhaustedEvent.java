package dev.tenure.handle.internal;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("dev.tenure.PoolExhausted")
@Label("Pool Exhausted")
@Description("A pool or a handle allocator refused an allocation because it was full")
@Category("Tenure")
final class PoolExhaustedEvent extends Event {
  private static final PoolExhaustedEvent PROBE = new PoolExhaustedEvent("", 0);

  @Label("Allocator")
  String allocator;

  @Label("Capacity")
  int capacity;

  private PoolExhaustedEvent(String allocator, int capacity) {
    this.allocator = allocator;
    this.capacity = capacity;
  }

  static void emit(String allocator, int capacity) {
    if (PROBE.isEnabled()) {
      new PoolExhaustedEvent(allocator, capacity).commit();
    }
  }
}
