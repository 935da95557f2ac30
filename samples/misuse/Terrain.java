import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A level's ground. Its normals were added later, and stay in memory after every level. */
final class Terrain implements AutoCloseable {
  private final Arena heightMemory = Arena.ofShared();
  private final Arena normalMemory = Arena.ofShared();
  private final MemorySegment heights = heightMemory.allocate(1 << 20);
  private final MemorySegment normals = normalMemory.allocate(3 << 20);

  long sizeBytes() {
    return heights.byteSize() + normals.byteSize();
  }

  @Override
  public void close() {
    heightMemory.close();
  }
}
