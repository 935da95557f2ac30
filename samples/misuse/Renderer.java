import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.Struct;

/** Someone moved the reset up, to "start the next frame early". */
final class Renderer {
  @Struct
  record Command(int mesh, long sortKey) {}

  private final FrameAllocator frame = new FrameAllocator();

  void render(int[] meshes) {
    RendererCommandArray commands = RendererCommandArray.allocateOrThrow(frame, meshes.length);
    for (int i = 0; i < meshes.length; i++) {
      commands.get(i).setMesh(meshes[i]);
    }
    frame.reset();
    submit(commands);
  }

  private void submit(RendererCommandArray commands) {
    for (RendererCommandView command : commands) {
      System.out.println("draw " + command.mesh());
    }
  }
}
