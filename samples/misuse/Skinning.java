import dev.tenure.memory.FrameAllocator;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** The pose rarely changes, so it is cached, in memory that the next frame hands out again. */
final class Skinning {
  private MemorySegment cachedPose = MemorySegment.NULL;

  void pose(FrameAllocator frame, int bones) {
    MemorySegment matrices = frame.allocateOrThrow(bones * 64L);
    matrices.fill((byte) 0);
    cachedPose = matrices;
  }

  float rootX() {
    return cachedPose.get(ValueLayout.JAVA_FLOAT, 48);
  }
}
