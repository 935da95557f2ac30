package dev.tenure.samples.benchmarks.memory;

import dev.tenure.memory.FrameAllocator;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** A frame allocator and a generated view: one allocation, and one test of it, for each struct. */
class TenureStructs implements Workload {
  final FrameAllocator frame;
  final int count;

  TenureStructs(Scene scene) {
    MemoryRehearsal.play();
    count = scene.batch();
    frame = new FrameAllocator(count * SpriteView.BYTES);
  }

  @Override
  public void run() {
    for (int i = 0; i < count; i++) {
      SpriteView sprite = SpriteView.allocateOrThrow(frame);
      sprite.setKey(i);
      sprite.setMesh(i);
      sprite.setMaterial(7);
      sprite.setX(i);
      sprite.setY(1);
      sprite.setZ(2);
      sprite.setScale(3);
    }
    frame.reset();
  }

  @Override
  public long checksum() {
    long sum = 0;
    // A reset zeroes nothing, so this is lent the last batch again.
    for (SpriteView sprite : SpriteArray.allocateOrThrow(frame, count)) {
      sum = sprite.toRecord().addTo(sum);
    }
    frame.reset();
    return sum;
  }

  @Override
  public void close() {
    frame.close();
  }
}
