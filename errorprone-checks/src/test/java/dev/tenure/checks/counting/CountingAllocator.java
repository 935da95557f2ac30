package dev.tenure.checks.counting;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** The oracle. It notes each fault and lets the program run on. */
final class CountingAllocator implements Allocator {
  private final Set<Block> live = new HashSet<>();
  private final Set<Fault> seen = EnumSet.noneOf(Fault.class);

  @Override
  public Block acquire() {
    Block block =
        new Block() {
          @Override
          public void touch() {
            if (!live.contains(this)) {
              seen.add(Fault.USE_AFTER_RELEASE);
            }
          }
        };
    live.add(block);
    return block;
  }

  @Override
  public void release(Block block) {
    if (!live.remove(block)) {
      seen.add(Fault.DOUBLE_RELEASE);
    }
  }

  /** The faults of a program that has ended. */
  Set<Fault> faults() {
    Set<Fault> faults = EnumSet.copyOf(seen);
    if (!live.isEmpty()) {
      faults.add(Fault.LEAK);
    }
    return faults;
  }
}
