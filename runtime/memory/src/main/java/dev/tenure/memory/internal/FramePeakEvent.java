package dev.tenure.memory.internal;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

@Name("dev.tenure.FramePeak")
@Label("Frame Peak")
@Description("The most that an allocator had in use during the frame that just ended")
@Category("Tenure")
@StackTrace(false)
final class FramePeakEvent extends Event {
  private static final FramePeakEvent PROBE = new FramePeakEvent();

  @Label("Allocator")
  String allocator = "";

  @Label("Allocator Identity")
  int allocatorId;

  @Label("Peak")
  @DataAmount
  long peakBytes;

  @Label("Capacity")
  @DataAmount
  long capacityBytes;

  static void emit(Object allocator, String name, long peak, long capacity) {
    if (PROBE.isEnabled()) {
      FramePeakEvent event = new FramePeakEvent();
      event.allocator = name;
      event.allocatorId = System.identityHashCode(allocator);
      event.peakBytes = peak;
      event.capacityBytes = capacity;
      event.commit();
    }
  }
}
