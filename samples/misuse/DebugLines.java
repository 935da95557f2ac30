import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import java.lang.foreign.MemorySegment;

/** Works until the first busy frame, in which the vertex budget runs out. */
final class DebugLines {
  void draw(TransientBufferAllocator buffers, float[] xyz) {
    TransientAllocation vertices = buffers.allocateVertices(xyz.length / 3, 12);
    vertices.data().copyFrom(MemorySegment.ofArray(xyz));
  }
}
