package dev.tenure.memory.internal;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("dev.tenure.MemoryExhausted")
@Label("Memory Exhausted")
@Description("An off-heap allocator refused a request")
@Category("Tenure")
final class ExhaustionEvent extends Event {
  private static final ExhaustionEvent PROBE = new ExhaustionEvent();

  @Label("Allocator")
  String allocator = "";

  @Label("Allocator Identity")
  int allocatorId;

  @Label("Requested")
  @DataAmount
  long requestedBytes;

  @Label("Used")
  @DataAmount
  long usedBytes;

  @Label("Capacity")
  @Description("-1 for a heap with no limit of its own")
  @DataAmount
  long capacityBytes;

  static boolean emit(Object allocator, String name, long requested, long used, long capacity) {
    if (!PROBE.isEnabled()) {
      return false;
    }
    ExhaustionEvent event = new ExhaustionEvent();
    event.allocator = name;
    event.allocatorId = System.identityHashCode(allocator);
    event.requestedBytes = requested;
    event.usedBytes = used;
    event.capacityBytes = capacity;
    event.commit();
    return true;
  }
}
