package kit;

import dev.tenure.memory.FrameAllocator;

/** Three lenders behind fields and getters. */
public final class Rig {
  public record Stage(FrameAllocator frame) {}

  public final FrameAllocator front;
  public final FrameAllocator back;
  private final Stage stage;

  Rig(FrameAllocator front, FrameAllocator back, FrameAllocator staged) {
    this.front = front;
    this.back = back;
    this.stage = new Stage(staged);
  }

  public FrameAllocator front() {
    return front;
  }

  public Stage stage() {
    return stage;
  }

  public void endFrame() {
    front.reset();
  }

  public void endBoth() {
    endFrame();
    stage().frame().reset();
  }
}
