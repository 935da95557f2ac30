class OffHeapCursors {
  private final FrameAllocator small = new FrameAllocator(256);
  private final MemoryCursor cursor = new MemoryCursor();
  RhiDevice device;

  void cursorBeyondTheCapacity() {
    small.allocateOrThrow(cursor, 200);
    small.allocateOrThrow(cursor, 200); // BUG: ScratchOverflow
  }

  void cursorWithABadAlignment() {
    small.allocateOrThrow(cursor, 8, 12); // BUG: InvalidAllocatorArgument
  }

  long scopeWithNoObject() {
    MemorySegment outer = small.allocateOrThrow(8);
    small.pushScope();
    MemorySegment inner = small.allocateOrThrow(8);
    small.popScope();
    outer.fill((byte) 0);
    return inner.get(ValueLayout.JAVA_LONG, 0); // BUG: UseAfterReclaim
  }

  void uniformsAfterATestForRoom() {
    TransientBufferAllocator buffers = device.transientBuffers();
    if (buffers.hasUniformSpace(64)) {
      buffers.allocateUniforms(64).data().fill((byte) 0);
      buffers.allocateStorage(64).data().fill((byte) 0); // BUG: UncheckedAllocation
    }
  }

  void uniformsAfterTheFrame() {
    device.beginFrame();
    MemorySegment block = device.transientBuffers().uniforms().allocateOrThrow(64);
    device.endFrame();
    block.fill((byte) 0); // BUG: UseAfterReclaim
  }
}
