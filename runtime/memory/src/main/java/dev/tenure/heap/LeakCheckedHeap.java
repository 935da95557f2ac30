package dev.tenure.heap;

import static java.lang.StackWalker.Option.RETAIN_CLASS_REFERENCE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summarizingLong;

import dev.tenure.memory.Allocator;
import dev.tenure.memory.internal.Recorder;
import java.lang.StackWalker.StackFrame;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A layer that remembers where each live block was allocated. */
final class LeakCheckedHeap extends HeapLayer {
  private static final StackWalker WALKER = StackWalker.getInstance(RETAIN_CLASS_REFERENCE);
  private static final int FRAMES_KEPT = 8;
  private static final int SITES_SHOWN = 20;

  private record Origin(long bytes, List<StackTraceElement> site) {}

  private final BlockTable<Origin> origins = new BlockTable<>();

  LeakCheckedHeap(Heap parent) {
    super("Heaps.leakChecked", Recorder.UNBOUNDED, parent);
  }

  @Override
  public @Nullable MemorySegment allocate(long bytes, long alignment) {
    MemorySegment block = super.allocate(bytes, alignment);
    if (block != null) {
      origins.put(block.address(), bytes, new Origin(bytes, callSite()));
    }
    return block;
  }

  @Override
  public void free(MemorySegment block) {
    super.free(block);
    origins.remove(origins.find(block.address(), block.byteSize()), _ -> {});
  }

  @Override
  public void close() {
    super.close();
    List<Origin> leaks = new ArrayList<>();
    origins.removeAll(leaks::add);
    if (!leaks.isEmpty()) {
      throw new IllegalStateException(report(leaks));
    }
  }

  private static List<StackTraceElement> callSite() {
    return WALKER.walk(
        frames ->
            frames
                .dropWhile(LeakCheckedHeap::isInsideAHeap)
                .limit(FRAMES_KEPT)
                .map(StackFrame::toStackTraceElement)
                .toList());
  }

  private static boolean isInsideAHeap(StackFrame frame) {
    return Allocator.class.isAssignableFrom(frame.getDeclaringClass())
        || Blocks.class.isAssignableFrom(frame.getDeclaringClass());
  }

  private static String report(List<Origin> leaks) {
    Map<List<StackTraceElement>, LongSummaryStatistics> bySite =
        leaks.stream().collect(groupingBy(Origin::site, summarizingLong(Origin::bytes)));
    String largest =
        bySite.entrySet().stream()
            .sorted(Comparator.comparingLong(site -> -site.getValue().getSum()))
            .limit(SITES_SHOWN)
            .map(site -> "\n  " + amount(site.getValue()) + " allocated" + trace(site.getKey()))
            .collect(joining());
    int hidden = bySite.size() - SITES_SHOWN;
    return "Heaps.leakChecked was closed with %s never freed:%s%s"
        .formatted(
            amount(leaks.stream().collect(summarizingLong(Origin::bytes))),
            largest,
            hidden > 0 ? "\n  and smaller leaks from " + hidden + " more places" : "");
  }

  private static String amount(LongSummaryStatistics sizes) {
    String noun = sizes.getCount() == 1 ? " block (" : " blocks (";
    return sizes.getCount() + noun + sizes.getSum() + " bytes)";
  }

  private static String trace(List<StackTraceElement> site) {
    return site.stream().map(frame -> "\n    at " + frame).collect(joining());
  }
}
