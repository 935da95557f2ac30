package dev.tenure.checks.counting;

import dev.tenure.lifetime.Acquires;
import dev.tenure.lifetime.Releases;

/** What the generated programs take blocks from. The checks see only these annotations. */
public interface Allocator {
  @Acquires
  Block acquire();

  void release(@Releases Block block);
}
